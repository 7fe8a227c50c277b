// BROADCAST fills the register y, whose lower half is x, with the byte c. It overwrites AX.
#define BROADCAST(c, x, y) \
	MOVL         $c, AX; \
	VMOVD        AX, x;  \
	VPBROADCASTB x, y

//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This follows playPattern and settleKings in packed.go, which say why each step is there.

#define POS      DI
#define N        SI
#define E        BX  // the pattern
#define OCCUPIED DX
#define FROM     R9
#define OURS     R10
#define THEIRS   R11
#define US       R12
#define MOVER    R13

#define ROLE(role) (Position_byRole+8*role)(POS)

// SLIDERS_BEHIND turns a king's square in CX into the sliders on its ray through FROM, in out.
#define SLIDERS_BEHIND(out) \
	SHLQ $6, CX;                  \
	ADDQ FROM, CX;                \
	SHLQ $4, CX;                  \
	LEAQ ·behind(SB), AX;         \
	ADDQ AX, CX;                  \
	MOVQ ROLE(const_Queen), AX;   \
	MOVQ AX, out;                 \
	ORQ  ROLE(const_Rook), out;   \
	ORQ  ROLE(const_Bishop), AX;  \
	ANDQ ray_straight(CX), out;   \
	ANDQ ray_diagonal(CX), AX;    \
	ORQ  AX, out

// BETWEEN_ROW turns the square in CX into the address of its row of between.
#define BETWEEN_ROW \
	SHLQ $9, CX;           \
	LEAQ ·between(SB), AX; \
	ADDQ AX, CX

// ANY_CLEAR jumps to yes if one of pieces has a free line in the row at CX, else to no.
#define ANY_CLEAR(pieces, again, yes, no) \
again:                           \
	TZCNTQ pieces, AX;           \
	JCS    no;                   \
	BLSRQ  pieces, pieces;       \
	TESTQ  OCCUPIED, (CX)(AX*8); \
	JNE    again;                \
	JMP    yes

// AIMED adds to R8 the pieces of a role that aim at the square whose reach is at CX.
#define AIMED(role, pieces) \
	MOVQ (role*512)(CX), AX; \
	ANDQ pieces, AX;         \
	ORQ  AX, R8

// PATTERN turns the packed move in AX into the address of its pattern, in E.
#define PATTERN \
	MOVQ    $const_patternMultiplier, E; \
	IMULQ   AX, E;                       \
	SHRQ    $(64-const_slotBits), E;     \
	LEAQ    ·patternSlots(SB), CX;       \
	MOVWLZX (CX)(E*2), E;                \
	IMUL3Q  $pattern__size, E, E;        \
	ADDQ    ·patterns(SB), E

// func playPatternsBMI(p *Position, moves []Move, sans []uint64) int
TEXT ·playPatternsBMI(SB), NOSPLIT, $8-64
	MOVQ    p+0(FP), POS
	MOVBLZX Position_turn(POS), US
	ANDL    $1, US
	MOVQ    Position_byColor(POS)(US*8), OURS
	MOVQ    Position_byColor(POS), THEIRS
	ORQ     (Position_byColor+8)(POS), THEIRS
	XORQ    OURS, THEIRS
	XORL    N, N
	CMPQ    N, sans_len+40(FP)
	JGE     done

next:
	// The tables outgrow the first cache, so a later move's pattern is fetched now.
	MOVQ       sans_base+32(FP), R8
	LEAQ       3(N), AX
	CMPQ       AX, sans_len+40(FP)
	CMOVQGE    N, AX
	MOVQ       (R8)(AX*8), AX
	PATTERN
	PREFETCHT0 (E)

	MOVQ    (R8)(N*8), AX
	PATTERN
	CMPQ    AX, pattern_san(E)
	JNE     done

	MOVBLZX pattern_role(E), AX
	MOVQ    pattern_origins(E)(US*8), MOVER
	ANDQ    Position_byRole(POS)(AX*8), MOVER
	ANDQ    OURS, MOVER
	JEQ     done
	LEAQ    (OURS)(THEIRS*1), OCCUPIED
	MOVBLZX pattern_to(E), CX
	BETWEEN_ROW
	BLSRQ   MOVER, AX
	JNE     several

found:
	TZCNTQ MOVER, FROM
	MOVQ   (CX)(FROM*8), AX
	ORQ    pattern_target(E), AX
	ANDQ   OCCUPIED, AX
	CMPQ   AX, pattern_victim(E)
	JNE    done
	TESTQ  AX, OURS
	JNE    done

	// R8 is the enemies that may attack our king, R14 our pieces that may attack theirs.
	MOVBLZX Position_kings(POS)(US*1), CX
	SLIDERS_BEHIND(R8)
	MOVQ    ROLE(const_King), CX
	ANDQ    THEIRS, CX
	MOVQ    CX, enemyKing-8(SP)
	TZCNTQ  CX, CX
	SLIDERS_BEHIND(R14)
	ANDQ    THEIRS, R8
	ANDQ    OURS, R14
	ANDNQ   R14, MOVER, R14
	MOVQ    pattern_attacks(E)(US*8), AX
	ANDQ    enemyKing-8(SP), AX
	ORQ     R8, AX
	ORQ     R14, AX
	MOVBLZX pattern_careful(E), CX
	ORB     Position_inCheck(POS), CX
	ORQ     CX, AX
	JNE     kings

play:
	MOVBLZX pattern_to(E), CX
	MOVBLZX Position_roles(POS)(CX*1), AX
	MOVBLZX pattern_role(E), R8
	MOVB    $0, Position_roles(POS)(FROM*1)
	MOVB    R8, Position_roles(POS)(CX*1)
	MOVQ    pattern_victim(E), CX
	ORQ     pattern_target(E), MOVER
	XORQ    CX, Position_byRole(POS)(AX*8)
	XORQ    MOVER, Position_byRole(POS)(R8*8)
	XORQ    THEIRS, CX
	XORQ    MOVER, OURS
	MOVQ    OURS, THEIRS
	MOVQ    CX, OURS
	NOTQ    MOVER
	ANDQ    MOVER, Position_castling(POS)
	XORL    $1, US
	SHLL    $const_capturedShift, AX
	ORL     pattern_move(E), AX
	ORL     FROM, AX
	MOVQ    moves_base+8(FP), CX
	MOVL    AX, (CX)(N*4)
	INCQ    N
	CMPQ    N, sans_len+40(FP)
	JLT     next

done:
	MOVB US, Position_turn(POS)
	MOVQ OURS, Position_byColor(POS)(US*8)
	XORL $1, US
	MOVQ THEIRS, Position_byColor(POS)(US*8)
	MOVQ N, ret+56(FP)
	RET

several:
	MOVQ MOVER, R8

unblock:
	TZCNTQ  R8, AX
	MOVQ    MOVER, R14
	BTRQ    AX, R14
	TESTQ   OCCUPIED, (CX)(AX*8)
	CMOVQNE R14, MOVER
	BLSRQ   R8, R8
	JNE     unblock
	BLSRQ   MOVER, AX
	JCS     done // none is left
	JEQ     found
	JMP     done

kings:
	XORQ  MOVER, OCCUPIED
	ORQ   pattern_target(E), OCCUPIED
	MOVQ  pattern_attacks(E)(US*8), AX
	ANDQ  enemyKing-8(SP), AX
	JEQ   findCheck
	ORQ   pattern_target(E), R14

findCheck:
	TZCNTQ enemyKing-8(SP), CX
	BETWEEN_ROW
	ANY_CLEAR(R14, nextChecker, gives, givesNone)

gives:
	CMPB pattern_check(E), $0
	JNE  marked
	JMP  done

givesNone:
	CMPB pattern_check(E), $0
	JNE  done

marked:
	// R14 is our king's square after the move.
	MOVBLZX pattern_to(E), R14
	CMPB    pattern_role(E), $const_King
	JEQ     everyThreat
	MOVBLZX Position_kings(POS)(US*1), R14
	CMPB    Position_inCheck(POS), $0
	JEQ     testThreats

everyThreat:
	MOVQ US, CX
	SHLQ $9, CX
	ADDQ R14, CX
	LEAQ ·reach(SB), AX
	LEAQ (AX)(CX*8), CX
	XORL R8, R8
	AIMED(const_Pawn, ROLE(const_Pawn))
	AIMED(const_Knight, ROLE(const_Knight))
	AIMED(const_Bishop, ROLE(const_Bishop))
	AIMED(const_Rook, ROLE(const_Rook))
	AIMED(const_Queen, ROLE(const_Queen))
	AIMED(const_King, ROLE(const_King))
	ANDQ THEIRS, R8

testThreats:
	MOVQ  pattern_target(E), AX
	ANDNQ R8, AX, R8
	MOVQ  R14, CX
	BETWEEN_ROW
	ANY_CLEAR(R8, nextThreat, done, safe)

safe:
	MOVB    R14, Position_kings(POS)(US*1)
	MOVBLZX pattern_check(E), AX
	MOVB    AX, Position_inCheck(POS)
	CMPB    pattern_role(E), $const_King
	JNE     play
	LEAQ    ·backRank(SB), AX
	MOVQ    (AX)(US*8), AX
	NOTQ    AX
	ANDQ    AX, Position_castling(POS)
	JMP     play

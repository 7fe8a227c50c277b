//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This follows playPattern, settleKings and namedMover in packed.go, which say why each step is there.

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

// BEHIND_ROW turns a king's square in reg into the address of its row of behind.
#define BEHIND_ROW(reg) \
	SHLQ $10, reg;        \
	LEAQ ·behind(SB), CX; \
	ADDQ CX, reg

// SLIDERS puts the pieces that move straight into DX, and those that move diagonally into AX.
#define SLIDERS \
	MOVQ ROLE(const_Queen), AX; \
	MOVQ AX, DX;                \
	ORQ  ROLE(const_Rook), DX;  \
	ORQ  ROLE(const_Bishop), AX

// PINNING puts into R8 the enemy SLIDERS that a square hides from our king. R14 is twice the square.
#define PINNING \
	MOVQ kingRows-16(SP)(US*8), CX;   \
	MOVQ ray_straight(CX)(R14*8), R8; \
	MOVQ ray_diagonal(CX)(R14*8), CX; \
	ANDQ DX, R8;                      \
	ANDQ AX, CX;                      \
	ORQ  CX, R8;                      \
	ANDQ THEIRS, R8

// BETWEEN_ROW turns the square in CX into the address of its row of between.
#define BETWEEN_ROW \
	SHLQ $9, CX;           \
	LEAQ ·between(SB), AX; \
	ADDQ AX, CX

// AIMING puts into MOVER our pieces that would reach the pattern's target on an empty board.
#define AIMING \
	MOVBLZX pattern_role(E), AX;             \
	MOVQ    pattern_origins(E)(US*8), MOVER; \
	ANDQ    Position_byRole(POS)(AX*8), MOVER; \
	ANDQ    OURS, MOVER;                     \
	LEAQ    (OURS)(THEIRS*1), OCCUPIED

// UNBLOCKED keeps those of MOVER that have a free line in the row at CX. There must be some to test.
#define UNBLOCKED(again) \
	MOVQ    MOVER, R8;            \
again:                            \
	TZCNTQ  R8, AX;               \
	MOVQ    MOVER, R14;           \
	BTRQ    AX, R14;              \
	TESTQ   OCCUPIED, (CX)(AX*8); \
	CMOVQNE R14, MOVER;           \
	BLSRQ   R8, R8;               \
	JNE     again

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

// func playPatternsBMI(p *Position, moves []Move, sans []uint64, from int) int
TEXT ·playPatternsBMI(SB), NOSPLIT, $16-72
	MOVQ    p+0(FP), POS
	MOVBLZX Position_turn(POS), US
	ANDL    $1, US
	MOVQ    Position_byColor(POS)(US*8), OURS
	MOVQ    Position_byColor(POS), THEIRS
	ORQ     (Position_byColor+8)(POS), THEIRS
	XORQ    OURS, THEIRS
	MOVQ    from+56(FP), N
	CMPQ    N, sans_len+40(FP)
	JGE     done
	MOVBLZX Position_kings(POS), AX
	BEHIND_ROW(AX)
	MOVQ    AX, kingRows-16(SP)
	MOVBLZX (Position_kings+1)(POS), AX
	BEHIND_ROW(AX)
	MOVQ    AX, kingRows-8(SP)

next:
	MOVQ    sans_base+32(FP), R8
	MOVQ    (R8)(N*8), AX
	PATTERN
	CMPQ    AX, pattern_san(E)
	JNE     named
	AIMING
	MOVBLZX pattern_to(E), CX
	BETWEEN_ROW
	BLSRQ   MOVER, AX
	JCS     done // there is none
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
	LEAL    (FROM)(FROM*1), R14
	SLIDERS
	PINNING
	MOVL    US, CX
	XORL    $1, CX
	MOVQ    kingRows-16(SP)(CX*8), CX
	ANDQ    ray_straight(CX)(R14*8), DX
	ANDQ    ray_diagonal(CX)(R14*8), AX
	LEAQ    (AX)(DX*1), R14
	ANDQ    OURS, R14
	MOVQ    ROLE(const_King), DX
	ANDQ    THEIRS, DX
	MOVQ    pattern_attacks(E)(US*8), AX
	ANDQ    DX, AX
	ORQ     R8, AX
	ORQ     R14, AX
	MOVBLZX pattern_care(E), CX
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
	MOVL    Position_quiet(POS), R8
	INCL    R8
	MOVBLSX pattern_staysQuiet(E), CX
	ANDL    CX, R8
	MOVL    R8, Position_quiet(POS)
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
	MOVQ N, ret+64(FP)
	RET

several:
	UNBLOCKED(nextPiece)
	BLSRQ MOVER, AX
	JCS   done // none is left
	JEQ   found
	JMP   done

	// FROM holds the hint for now, and R14 becomes the other piece.
named:
	MOVBLZX AX, CX
	SHRQ    $8, AX
	MOVBLZX AX, FROM
	MOVB    CX, AX
	PATTERN
	CMPQ    AX, pattern_san(E)
	JNE     done
	CMPB    pattern_role(E), $const_Pawn
	JEQ     done
	AIMING
	TESTQ   MOVER, MOVER
	JEQ     done
	MOVBLZX pattern_to(E), CX
	BETWEEN_ROW
	UNBLOCKED(nextRival)
	MOVQ    MOVER, R14
	LEAQ    ·hintedSquares(SB), AX
	ANDQ    (AX)(FROM*8), MOVER
	XORQ    MOVER, R14
	BLSRQ   R14, AX
	JCS     done
	JNE     done
	BLSRQ   MOVER, AX
	JCS     done
	JNE     done
	TZCNTQ  R14, R14
	CMPL    FROM, $0x61 // a
	JCC     rivalPinned
	TZCNTQ  MOVER, AX
	XORL    R14, AX
	TESTB   $7, AX
	JNE     done

rivalPinned:
	ADDL    R14, R14
	SLIDERS
	PINNING
	JNE     done
	LEAQ    (OURS)(THEIRS*1), OCCUPIED
	MOVBLZX pattern_to(E), CX
	BETWEEN_ROW
	JMP     found

	// DX is the enemy king.
kings:
	TZCNTQ DX, CX
	TESTQ  DX, pattern_attacks(E)(US*8)
	JEQ    findCheck
	ORQ    pattern_target(E), R14

findCheck:
	LEAQ (OURS)(THEIRS*1), OCCUPIED
	XORQ MOVER, OCCUPIED
	ORQ  pattern_target(E), OCCUPIED
	BETWEEN_ROW
	ANY_CLEAR(R14, nextChecker, gives, givesNone)

gives:
	TESTB $const_givesCheck, pattern_care(E)
	JNE   marked
	JMP   done

givesNone:
	TESTB $const_givesCheck, pattern_care(E)
	JNE   done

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
	MOVBLZX pattern_care(E), AX
	ANDL    $const_givesCheck, AX
	MOVB    AX, Position_inCheck(POS)
	CMPB    pattern_role(E), $const_King
	JNE     play
	BEHIND_ROW(R14)
	MOVQ    R14, kingRows-16(SP)(US*8)
	LEAQ    ·backRank(SB), AX
	MOVQ    (AX)(US*8), AX
	NOTQ    AX
	ANDQ    AX, Position_castling(POS)
	JMP     play

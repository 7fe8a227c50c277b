//go:build !purego

#include "textflag.h"
#include "broadcast_amd64.h"

// A byte is dull if the entries for its two halves share a bit: spaces, line ends, digits, . + # =,
// a to h, x and the usual piece letters BCDFKLNOQRST. Other letters may spell a word that ends the game.
DATA dullHalves<>+0(SB)/8, $0x242C243C3E3C3406
DATA dullHalves<>+8(SB)/8, $0x080A05080A010464
DATA dullHalves<>+16(SB)/8, $0x4020100804020001
DATA dullHalves<>+24(SB)/8, $0
GLOBL dullHalves<>(SB), RODATA|NOPTR, $32

#define MASK(of, into) \
	VPCMPEQB  Y0, of, Y1; \
	VPMOVMSKB Y1, into

#define SPREAD(by) \
	MOVL DX, AX;  \
	SHLL $by, AX; \
	XORL AX, DX

// func skipDullAVX2(text []byte, from int) int
TEXT ·skipDullAVX2(SB), NOSPLIT, $0-40
	MOVQ           text_base+0(FP), SI
	MOVQ           text_len+8(FP), DI
	SUBQ           $32, DI
	MOVQ           from+24(FP), BX
	MOVQ           BX, R8   // the last block that starts outside a comment
	XORL           R9, R9   // all ones if this block starts inside one
	VBROADCASTI128 dullHalves<>+0(SB), Y8
	VBROADCASTI128 dullHalves<>+16(SB), Y9
	BROADCAST(0x0F, X10, Y10)
	BROADCAST(0x7B, X11, Y11) // {
	BROADCAST(0x7D, X12, Y12) // }
	BROADCAST(0x22, X13, Y13) // "
	BROADCAST(0x2D, X14, Y14) // -
	BROADCAST(0x4F, X7, Y7)   // O
	BROADCAST(0x21, X4, Y4)   // above the space
	BROADCAST(0x03, X5, Y5)   // CR less LF
	VPXOR          Y6, Y6, Y6

block:
	TESTL   R9, R9
	CMOVQEQ BX, R8
	CMPQ    BX, DI
	JGT     done
	VMOVDQU (SI)(BX*1), Y0
	MASK(Y11, R10)
	MASK(Y12, R11)
	MASK(Y13, R12)

	// CX is the bytes that are not dull, less the hyphens of castling.
	VPSRLW    $4, Y0, Y1
	VPAND     Y10, Y1, Y1
	VPSHUFB   Y1, Y9, Y1
	VPSHUFB   Y0, Y8, Y2
	VPAND     Y1, Y2, Y2
	VPCMPEQB  Y6, Y2, Y2
	VPCMPEQB  Y0, Y14, Y1
	VPCMPEQB  -1(SI)(BX*1), Y7, Y3
	VPAND     Y1, Y3, Y1
	VPANDN    Y2, Y1, Y2

	// Nor is white space after white space, but for CRLF: prose after a blank line ends a game.
	VMOVDQU   -1(SI)(BX*1), Y3
	VPMAXUB   Y0, Y3, Y1
	VPCMPGTB  Y1, Y4, Y1
	VPSUBB    Y0, Y3, Y3
	VPCMPEQB  Y3, Y5, Y3
	VPANDN    Y1, Y3, Y1
	VPOR      Y1, Y2, Y2
	VPMOVMSKB Y2, CX

	// DX is the bytes inside comments: a running XOR of the braces.
	LEAL (R10)(R11*1), DX
	SPREAD(1)
	SPREAD(2)
	SPREAD(4)
	SPREAD(8)
	SPREAD(16)
	XORL R9, DX

	// Stop at such a byte outside a comment, a brace out of turn, or a quote.
	ANDNL CX, DX, CX
	ANDNL CX, R11, CX
	ANDL  DX, R11
	ORL   R11, CX
	ORL   R12, CX
	JNE   done
	MOVL  DX, R9
	SARL  $31, R9
	ADDQ  $32, BX
	JMP   block

done:
	VZEROUPPER
	MOVQ R8, ret+32(FP)
	RET

// func skipPairedCRsAVX2(text []byte) int
TEXT ·skipPairedCRsAVX2(SB), NOSPLIT, $0-32
	MOVQ text_base+0(FP), SI
	MOVQ text_len+8(FP), DX
	SUBQ $32, DX
	MOVQ $-32, BX
	BROADCAST(0x0D, X1, Y1)
	BROADCAST(0x0A, X2, Y2)

next:
	ADDQ     $32, BX
	CMPQ     BX, DX
	JGE      done
	VPCMPEQB (SI)(BX*1), Y1, Y3
	VPCMPEQB 1(SI)(BX*1), Y2, Y4
	VPTEST   Y3, Y4 // carries if each CR has its LF
	JCS      next

done:
	VZEROUPPER
	MOVQ BX, ret+24(FP)
	RET

//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This follows fillPlainGeneric in plain.go. It reads less than a window beyond I.

#define TEXT_  SI
#define I      BX
#define END_   R8  // of the last token
#define LIMIT  R9
#define OUT    DI
#define FULL   full-24(SP)
#define BASE   R10 // the start of the last move
#define ABOVE  R11 // a byte above the space, eight times
#define TOPS   R12
#define SPACES R13 // a bit for each plain space

// The ranges of the bytes that a move has before its check mark.
DATA moveBytes<>+0(SB)/8, $"09AZaz\x00\x00"
GLOBL moveBytes<>(SB), RODATA|NOPTR, $16

// The two braces and the quote, each at the place of its low four bits. No other byte finds itself here.
DATA commentEnds<>+0(SB)/8, $"\x01\x00\"\x00\x00\x00\x00\x00"
DATA commentEnds<>+8(SB)/8, $"\x00\x00\x00{\x00}\x00\x00"
GLOBL commentEnds<>(SB), RODATA|NOPTR, $16

// COMMENT_ENDS sets a bit in AX for each of those among the 64 bytes at an offset.
#define COMMENT_ENDS(offset) \
	VMOVDQU   (TEXT_)(offset*1), Y0;   \
	VMOVDQU   32(TEXT_)(offset*1), Y4; \
	VPSHUFB   Y0, Y2, Y3;              \
	VPSHUFB   Y4, Y2, Y5;              \
	VPCMPEQB  Y0, Y3, Y0;              \
	VPCMPEQB  Y4, Y5, Y4;              \
	VPMOVMSKB Y0, AX;                  \
	VPMOVMSKB Y4, R14;                 \
	SHLQ      $32, R14;                \
	ORQ       R14, AX

// PUT stores a token's second word, from its start and size in reg.
#define PUT(reg, kind) \
	MOVQ reg, Token_start(OUT);    \
	MOVB $kind, Token_Kind(OUT);   \
	ADDQ $Token__size, OUT

// func fillPlainAVX2(tokens []Token, text []byte, from int) (end, count int)
TEXT ·fillPlainAVX2(SB), NOSPLIT, $24-72
	MOVQ    tokens_base+0(FP), OUT
	MOVQ    tokens_len+8(FP), AX
	IMULQ   $Token__size, AX
	ADDQ    OUT, AX
	MOVQ    AX, FULL
	MOVQ    text_base+24(FP), TEXT_
	MOVQ    text_len+32(FP), LIMIT
	SUBQ    $const_window, LIMIT
	MOVQ    from+48(FP), I
	MOVQ    I, END_
	MOVQ    I, BASE
	MOVQ    $0, commentSize-8(SP)
	MOVQ    $3, guessesLeft-16(SP)
	MOVQ    $0x2121212121212121, ABOVE
	MOVQ    $0x8080808080808080, TOPS
	MOVQ    $(1<<32|1<<13|1<<10), SPACES
	VMOVDQU moveBytes<>(SB), X1
	VBROADCASTI128 commentEnds<>(SB), Y2

room:
	CMPQ OUT, FULL
	JCC  done

next:
	CMPQ I, LIMIT
	JGE  done
	MOVQ (TEXT_)(I*1), AX
	CMPB AX, $0x39
	JLS  numberOrSpace
	CMPB AX, $0x7B
	JCC  commentOrWide

	// A move. R14 is its size in bits, R15 in bytes, and DX is the byte after it.
word:
	MOVQ    AX, R14
	SUBQ    ABOVE, R14
	ANDQ    TOPS, R14
	JEQ     done
	TZCNTQ  R14, R15
	LEAL    -7(R15), R14
	SHRL    $3, R15
	SHRXQ   R14, AX, DX
	BZHIQ   R14, AX, AX
	BTQ     DX, SPACES
	JCC     done
	TESTB   $0xC0, DX
	JNE     done

tail:
	VMOVQ   AX, X0
	VPCMPISTRI $0x14, X0, X1 // CX is the first byte outside the ranges
	LEAL    -8(CX*8), CX
	SHRXQ   CX, AX, CX
	ANDQ    $~0x0800, CX
	SUBQ    $0x31, CX
	ANDQ    $~7, CX
	LEAQ    -0x2300(CX), DX
	IMULQ   CX, DX
	TESTQ   DX, DX
	JNE     castling

move:
	BZHIQ R14, (TEXT_)(I*1), AX
	MOVQ  AX, Token_Value(OUT)
	SHLQ  $29, R14
	ORQ   I, R14
	MOVQ  I, BASE
	INCQ  I
	ADDQ  R15, I
	LEAQ  -1(I), END_
	PUT(R14, const_Move)
	CMPQ OUT, FULL
	JCS  next
	JMP  done

castling:
	CMPQ AX, $const_shortCastling
	JEQ  move
	MOVQ $const_longCastling, CX
	CMPQ AX, CX
	JEQ  move

	// This is isDashedMove. CX becomes the lowest bit of the dash.
	VPCMPISTRI $0x14, X0, X1
	SHLL  $3, CX
	LEAL  -16(CX), DX
	SHRXQ DX, AX, DX
	SUBL  $const_aroundDash, DX
	TESTL $const_aroundDashMask, DX
	JNE   done
	MOVL  $const_dashToLetter, DX
	SHLXQ CX, DX, DX
	XORQ  DX, AX
	JMP   tail

numberOrSpace:
	CMPB AX, $0x31
	JCS  space
	MOVL AX, DX
	SHRL $8, DX
	SUBL $0x202E30, DX // "0. "
	CMPL DX, $9
	JHI  anyNumber
	LEAQ 3(I), END_    // most numbers have two digits, a dot and a space
	ADDQ $4, I
	JMP  next

anyNumber:
	MOVQ I, CX

digit:
	INCQ CX
	SHRQ $8, AX
	CMPB AX, $0x2E
	JEQ  dots
	LEAL -0x30(AX), DX
	CMPB DX, $9
	JLS  digit
	JMP  done

dots:
	LEAQ 1(CX), I
	CMPW (TEXT_)(I*1), $0x2E2E
	JNE  ended
	ADDQ $2, I

ended:
	MOVQ I, END_
	CMPB (TEXT_)(I*1), $0x20
	JNE  room
	INCQ I
	JMP  room

space:
	BTQ  AX, SPACES
	JCC  glyph
	CMPW 1(TEXT_)(I*1), $const_firstNumber
	JEQ  done
	INCQ I
	JMP  next

	// A glyph of one or two digits. DX is its number and CX its size.
glyph:
	CMPB    AX, $0x24
	JNE     done
	SHRL    $8, AX
	XORL    $0x303030, AX
	MOVBLZX AX, DX
	CMPL    DX, $9
	JHI     done
	MOVL    $2, CX
	SHRL    $8, AX
	CMPB    AX, $9
	JHI     wholeGlyph
	MOVBLZX AX, R14
	LEAL    (DX)(DX*4), DX
	LEAL    (R14)(DX*2), DX
	INCL    CX
	SHRL    $8, AX
	CMPB    AX, $9
	JLS     done

wholeGlyph:
	MOVQ DX, Token_Value(OUT)
	MOVQ CX, AX
	SHLQ $32, AX
	ORQ  I, AX
	ADDQ CX, I
	PUT(AX, const_Glyph)
	JMP  ended

	// This is asPlainLetters. DX becomes the bytes of the figurine or the letters.
wide:
	XORL    DX, DX
	MOVL    AX, CX
	ANDL    $0xC0FEC0FE, CX
	MOVL    $0xFFFF, R14
	CMPW    CX, $0x80D0
	CMOVLEQ R14, DX
	MOVL    $0xFFFFFFFF, R14
	CMPL    CX, $0x80D080D0
	CMOVLEQ R14, DX
	MOVL    AX, CX
	ANDL    $0xC0FFFF, CX
	MOVL    $0xFFFFFF, R14
	CMPL    CX, $0x8099E2
	CMOVLEQ R14, DX
	ANDNQ   AX, DX, AX
	ANDL    $0x41414141, DX
	JEQ     done
	ORQ     DX, AX
	JMP     word

	// A comment ends at its first brace. One with a quote after "t " may hold an anchor.
commentOrWide:
	JNE  wide
	LEAQ 1(I), DX
	MOVQ DX, CX

	// The search starts at the move before, and so need not wait for that move's end.
	MOVQ DX, R15
	SUBQ BASE, R15
	CMPQ R15, $16
	JHI  search
	COMMENT_ENDS(BASE)
	SHRXQ  R15, AX, AX
	TZCNTQ AX, AX
	JCC    brace
	LEAQ   64(BASE), CX
	JMP    searchOn

search:
	COMMENT_ENDS(CX)
	TZCNTQ AX, AX
	JCC    brace
	ADDQ   $64, CX

searchOn:
	CMPQ CX, LIMIT
	JLT  search
	JMP  done

quote:
	CMPB (TEXT_)(CX*1), $0x22
	JNE  done
	INCQ CX
	CMPB -2(TEXT_)(CX*1), $0x20
	JNE  searchOn
	CMPB -3(TEXT_)(CX*1), $0x74
	JNE  searchOn
	JMP  done

brace:
	ADDQ AX, CX
	CMPB (TEXT_)(CX*1), $0x7D
	JNE  quote
	LEAQ 1(CX), I
	SUBQ DX, CX
	MOVQ CX, Token_Value(OUT)
	PUT(DX, const_Comment)

	// Clocks all have one size. A branch that predicts this lets the next token start before the brace is found.
	// Where sizes vary, as those of an engine's comments do, it would often be wrong, and so is given up.
	CMPQ guessesLeft-16(SP), $0
	JEQ  ended
	CMPQ CX, commentSize-8(SP)
	JNE  otherSize
	ADDQ commentSize-8(SP), DX
	LEAQ 1(DX), I
	JMP  ended

otherSize:
	MOVQ CX, commentSize-8(SP)
	DECQ guessesLeft-16(SP)
	JMP  ended

done:
	VZEROUPPER
	MOVQ END_, end+56(FP)
	SUBQ tokens_base+0(FP), OUT
	SHRQ $4, OUT
	MOVQ OUT, count+64(FP)
	RET

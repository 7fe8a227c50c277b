//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "broadcast_amd64.h"

// This follows placeTagsGeneric in usualtags.go. It reads less than a tagWindow beyond I.

#define TEXT_ SI
#define I     BX
#define LIMIT R9
#define OUT   DI
#define NAME  R10
#define COUNT R11
#define VALUE R8

// OPENS leaves unless one word at I is that of the name's opening.
#define OPENS(offset) \
	MOVQ offset(TEXT_)(I*1), AX;                \
	ANDQ (usualName_mask+offset)(NAME), AX;     \
	CMPQ AX, (usualName_opening+offset)(NAME);  \
	JNE  done

// func placeTagsAVX2(places []tagPlace, names []usualName, text []byte) int
TEXT ·placeTagsAVX2(SB), NOSPLIT, $0-80
	MOVQ places_base+0(FP), OUT
	MOVQ names_base+24(FP), NAME
	MOVQ text_base+48(FP), TEXT_
	MOVQ text_len+56(FP), LIMIT
	SUBQ $const_tagWindow, LIMIT
	XORL I, I
	XORL COUNT, COUNT
	BROADCAST(0x22, X1, Y1) // "
	BROADCAST(0x5C, X2, Y2) // backslash
	BROADCAST(0x1F, X3, Y3) // the last control character

next:
	CMPQ COUNT, names_len+32(FP)
	JGE  done
	CMPQ I, LIMIT
	JGE  done
	OPENS(0)
	OPENS(8)
	OPENS(16)
	MOVQ usualName_size(NAME), VALUE
	ADDQ I, VALUE
	MOVQ VALUE, CX

search:
	VMOVDQU   (TEXT_)(CX*1), Y0
	VPCMPEQB  Y0, Y1, Y4
	VPCMPEQB  Y0, Y2, Y5
	VPMINUB   Y0, Y3, Y6
	VPCMPEQB  Y0, Y6, Y6
	VPOR      Y4, Y5, Y4
	VPOR      Y4, Y6, Y4
	VPMOVMSKB Y4, AX
	TZCNTL    AX, AX
	JCC       ended
	ADDQ      $32, CX
	LEAQ      const_longestPlainValue(VALUE), AX
	CMPQ      CX, AX
	JLT       search
	JMP       done

ended:
	ADDQ    AX, CX
	MOVL    I, tagPlace_start(OUT)
	MOVL    VALUE, tagPlace_value(OUT)
	MOVL    CX, tagPlace_quote(OUT)
	LEAQ    3(CX), I
	MOVL    (TEXT_)(CX*1), AX
	MOVL    AX, DX
	ANDL    $0xFFFFFF, DX
	CMPL    DX, $0x0A5D22 // "] and a line feed
	JEQ     placed
	CMPL    DX, $0x0D5D22
	JNE     done
	CMPL    AX, $0x0A0D5D22
	JNE     placed
	INCQ    I

placed:
	ADDQ $tagPlace__size, OUT
	ADDQ $usualName__size, NAME
	INCQ COUNT
	JMP  next

done:
	VZEROUPPER
	MOVQ COUNT, ret+72(FP)
	RET

#include "go_asm.h"
#include "textflag.h"

// A vector of 32 channels takes 64 bytes, or two registers.

// OCCUPANT adds the vector of the occupant at an address to Y0 and Y1.
#define OCCUPANT(address, slot) \
	MOVBLZX address, AX;                              \
	SHLL    $6, AX;                                   \
	VPADDW  (slot*const_codes*64)(SI)(AX*1), Y0, Y0;  \
	VPADDW  (slot*const_codes*64+32)(SI)(AX*1), Y1, Y1

// GAIN adds to Y14 the change from the sums before to the sums after.
#define GAIN(before, after, gain) \
	VPMAXSW  Y15, before, before;    \
	VPMAXSW  Y15, after, after;      \
	VPMULHW  before, before, before; \
	VPMULHW  after, after, after;    \
	VPSUBW   before, after, after;   \
	VPMADDWD gain, after, after;     \
	VPADDD   after, Y14, Y14

// func changeAVX2(s *Scorer, b *uint16, touches []touch, before, after uint8) int32
TEXT ·changeAVX2(SB), NOSPLIT, $0-52
	MOVQ    s+0(FP), SI
	MOVQ    Scorer_stride(SI), R8
	LEAQ    Scorer_occupants(SI), SI
	MOVQ    b+8(FP), DI
	MOVQ    touches_base+16(FP), BX
	MOVQ    touches_len+24(FP), CX
	MOVBLZX before+40(FP), R9
	MOVBLZX after+41(FP), R10
	VPXOR   Y14, Y14, Y14
	VPXOR   Y15, Y15, Y15

next:
	MOVQ    touch_window(BX), R11
	MOVL    touch_corner(BX), DX
	LEAQ    (DI)(DX*2), DX
	VMOVDQU window_bias(R11), Y0
	VMOVDQU window_bias+32(R11), Y1
	OCCUPANT(0(DX), 0)
	OCCUPANT(2(DX), 1)
	OCCUPANT(4(DX), 2)
	OCCUPANT(0(DX)(R8*2), 3)
	OCCUPANT(2(DX)(R8*2), 4)
	OCCUPANT(4(DX)(R8*2), 5)
	OCCUPANT(0(DX)(R8*4), 6)
	OCCUPANT(2(DX)(R8*4), 7)
	OCCUPANT(4(DX)(R8*4), 8)

	MOVL   touch_from(BX), AX
	ADDL   R9, AX
	SHLL   $6, AX
	VPSUBW (SI)(AX*1), Y0, Y2
	VPSUBW 32(SI)(AX*1), Y1, Y3
	MOVL   touch_to(BX), AX
	ADDL   R10, AX
	SHLL   $6, AX
	VPADDW (SI)(AX*1), Y2, Y2
	VPADDW 32(SI)(AX*1), Y3, Y3
	GAIN(Y0, Y2, window_gain(R11))
	GAIN(Y1, Y3, window_gain+32(R11))

	ADDQ $touch__size, BX
	DECQ CX
	JNZ  next

	VEXTRACTI128 $1, Y14, X0
	VPADDD       X14, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+48(FP)
	RET

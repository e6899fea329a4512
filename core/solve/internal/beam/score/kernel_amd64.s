#include "go_asm.h"
#include "textflag.h"

// The 64 channels take 128 bytes or four registers as lanes, and twice that as
// slopes. SI holds the network's vectors, DX a window's corner and R8 the stride.

// WINDOW applies a macro to the address and the slot of each cell of the window.
#define WINDOW(F) \
	F(0(DX), 0);       F(2(DX), 1);       F(4(DX), 2);       \
	F(0(DX)(R8*2), 3); F(2(DX)(R8*2), 4); F(4(DX)(R8*2), 5); \
	F(0(DX)(R8*4), 6); F(2(DX)(R8*4), 7); F(4(DX)(R8*4), 8)

// LOAD puts the lanes at an address into Y0 to Y3.
#define LOAD(address) \
	VMOVDQU (address), Y0;   \
	VMOVDQU 32(address), Y1; \
	VMOVDQU 64(address), Y2; \
	VMOVDQU 96(address), Y3

// GATHER adds an occupant's vector to Y0 to Y3.
#define GATHER(cell, slot) \
	MOVBLZX cell, AX;                                    \
	SHLL    $7, AX;                                      \
	VPADDW  (slot*const_codes*128)(SI)(AX*1), Y0, Y0;    \
	VPADDW  (slot*const_codes*128+32)(SI)(AX*1), Y1, Y1; \
	VPADDW  (slot*const_codes*128+64)(SI)(AX*1), Y2, Y2; \
	VPADDW  (slot*const_codes*128+96)(SI)(AX*1), Y3, Y3

// SUM puts the sums of the window of the touch at BX into Y0 to Y3, and the
// window's address into R11. DI holds the board.
#define SUM \
	MOVQ touch_window(BX), R11; \
	MOVL touch_corner(BX), DX;  \
	LEAQ (DI)(DX*2), DX;        \
	LOAD(R11);                  \
	WINDOW(GATHER)

// func lookAVX2(n *Network, b *uint16, stride int, slide *Slide, focus *Focus)
TEXT ·lookAVX2(SB), NOSPLIT, $0-40
	MOVQ n+0(FP), SI
	MOVQ b+8(FP), DI
	MOVQ stride+16(FP), R8
	MOVQ slide+24(FP), AX
	MOVQ Slide_touches(AX), BX
	MOVQ Slide_focused(AX), CX
	MOVQ focus+32(FP), R9

next:
	SUM
	MOVWLZX touch_to(BX), AX
	SHLL    $7, AX
	VMOVDQU Y0, (R9)(AX*1)
	VMOVDQU Y1, 32(R9)(AX*1)
	VMOVDQU Y2, 64(R9)(AX*1)
	VMOVDQU Y3, 96(R9)(AX*1)
	ADDQ    $touch__size, BX
	DECQ    CX
	JNZ     next
	VZEROUPPER
	RET

// SHIFT takes the vector at AX from some sums, adds the one at R12, and stores
// them at DX. It adds the change in value to Y14, and the outlook by the gains
// at R13 to Y13.
#define SHIFT(sums, offset) \
	VPSUBW   offset(SI)(AX*1), sums, Y4;        \
	VPADDW   offset(SI)(R12*1), Y4, Y4;         \
	VMOVDQU  Y4, offset(DX);                    \
	VPMAXSW  Y15, sums, sums;                   \
	VPMAXSW  Y15, Y4, Y4;                       \
	VPMULHW  sums, sums, sums;                  \
	VPMULHW  Y4, Y4, Y4;                        \
	VPMADDWD offset(SI)(R13*1), Y4, Y5;         \
	VPSUBW   sums, Y4, Y4;                      \
	VPMADDWD (window_gain+offset)(R11), Y4, Y4; \
	VPADDD   Y5, Y13, Y13;                      \
	VPADDD   Y4, Y14, Y14

// func changeAVX2(n *Network, b *uint16, stride int, slide *Slide, focus, next *Focus, before, after uint8) (change, outlook int32)
TEXT ·changeAVX2(SB), NOSPLIT, $0-64
	MOVQ    n+0(FP), SI
	MOVQ    b+8(FP), DI
	MOVQ    stride+16(FP), R8
	MOVQ    slide+24(FP), AX
	MOVQ    Slide_touches(AX), BX
	MOVQ    (Slide_touches+8)(AX), CX
	MOVBLZX before+48(FP), R9
	MOVBLZX after+49(FP), R10
	VPXOR   Y13, Y13, Y13
	VPXOR   Y14, Y14, Y14
	VPXOR   Y15, Y15, Y15

touch:
	MOVWLZX touch_to(BX), R12
	CMPL    R12, $const_windowCells
	JNE     focused
	SUM
	JMP     shift

focused:
	MOVQ touch_window(BX), R11
	MOVL R12, DX
	SHLL $7, DX
	ADDQ focus+32(FP), DX
	LOAD(DX)

shift:
	MOVWLZX touch_from(BX), DX
	MOVWLZX touch_outlook(BX), R13
	IMUL3L  $const_codes, DX, AX
	IMUL3L  $const_codes, R12, R12
	ADDL    R9, AX
	ADDL    R10, R12
	SHLL    $7, AX
	SHLL    $7, R12
	SHLL    $7, R13
	SHLL    $7, DX
	ADDQ    next+40(FP), DX
	SHIFT(Y0, 0)
	SHIFT(Y1, 32)
	SHIFT(Y2, 64)
	SHIFT(Y3, 96)

	ADDQ $touch__size, BX
	DECQ CX
	JNZ  touch

	VPHADDD      Y13, Y14, Y14
	VEXTRACTI128 $1, Y14, X0
	VPADDD       X14, X0, X0
	VPHADDD      X0, X0, X0
	VMOVQ        X0, AX
	MOVL         AX, change+56(FP)
	SHRQ         $32, AX
	MOVL         AX, outlook+60(FP)
	VZEROUPPER
	RET

// ACCUMULATE adds eight slopes to those at an offset from an address.
#define ACCUMULATE(slopes, offset, address) \
	VADDPS  (offset)(address), slopes, Y12; \
	VMOVUPS Y12, (offset)(address)

// DERIVE turns the nth eight sums into their slopes, and adds to the slopes of
// the gains at R11 and of the bias at R10. The gains themselves are at R9.
#define DERIVE(sums, n, slopes) \
	VPMAXSW   X15, sums, sums;   \
	VPMOVSXWD sums, slopes;      \
	VCVTDQ2PS slopes, slopes;    \
	VMULPS    Y14, slopes, Y12;  \
	VMULPS    slopes, Y12, Y12;  \
	ACCUMULATE(Y12, 32*n, R11);  \
	VPMOVSXWD (16*n)(R9), Y12;   \
	VCVTDQ2PS Y12, Y12;          \
	VMULPS    Y13, slopes, slopes; \
	VMULPS    Y12, slopes, slopes; \
	ACCUMULATE(slopes, 32*n, R10)

// SCATTER adds Y0 to Y7 to the slopes of an occupant's vector.
#define SCATTER(cell, slot) \
	MOVBLZX cell, AX;                             \
	SHLL    $8, AX;                               \
	LEAQ    (slot*const_codes*256)(DI)(AX*1), AX; \
	ACCUMULATE(Y0, 0, AX);   ACCUMULATE(Y4, 32, AX);  \
	ACCUMULATE(Y1, 64, AX);  ACCUMULATE(Y5, 96, AX);  \
	ACCUMULATE(Y2, 128, AX); ACCUMULATE(Y6, 160, AX); \
	ACCUMULATE(Y3, 192, AX); ACCUMULATE(Y7, 224, AX)

// func blameAVX2(n *Network, corner *uint16, stride int, to *gradient, w *blame)
TEXT ·blameAVX2(SB), NOSPLIT, $0-40
	MOVQ         n+0(FP), SI
	MOVQ         corner+8(FP), DX
	MOVQ         stride+16(FP), R8
	MOVQ         to+24(FP), DI
	MOVQ         w+32(FP), BX
	MOVQ         blame_bias(BX), CX
	MOVQ         blame_gain(BX), R9
	MOVQ         blame_toBias(BX), R10
	MOVQ         blame_toGain(BX), R11
	VBROADCASTSS blame_forBias(BX), Y13
	VBROADCASTSS blame_forGain(BX), Y14
	VPXOR        Y15, Y15, Y15

	LOAD(CX)
	WINDOW(GATHER)
	VEXTRACTI128 $1, Y0, X4
	VEXTRACTI128 $1, Y1, X5
	VEXTRACTI128 $1, Y2, X6
	VEXTRACTI128 $1, Y3, X7
	DERIVE(X0, 0, Y0); DERIVE(X4, 1, Y4)
	DERIVE(X1, 2, Y1); DERIVE(X5, 3, Y5)
	DERIVE(X2, 4, Y2); DERIVE(X6, 5, Y6)
	DERIVE(X3, 6, Y3); DERIVE(X7, 7, Y7)
	WINDOW(SCATTER)
	VZEROUPPER
	RET

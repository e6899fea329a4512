package match

import "gonum.org/v1/gonum/mat"

// equations gathers a least-squares problem in its normal form.
type equations struct {
	left  []float64 // square; only the upper triangle is filled
	right []float64
}

func newEquations(unknowns int) equations {
	return equations{make([]float64, unknowns*unknowns), make([]float64, unknowns)}
}

// add asks that terms, each times its unknown, sum to target.
func (e equations) add(terms []float64, target, weight float64) {
	for i, term := range terms {
		term *= weight
		e.right[i] += term * target
		row := e.left[i*len(terms):][:len(terms)]
		for j := i; j < len(terms); j++ {
			row[j] += term * terms[j]
		}
	}
}

// pull asks that one unknown be near a value.
func (e equations) pull(unknown int, value, weight float64) {
	e.left[unknown*len(e.right)+unknown] += weight
	e.right[unknown] += weight * value
}

// solve returns the unknowns, or zeros if the equations do not settle them.
func (e equations) solve() []float64 {
	n := len(e.right)
	unknowns := make([]float64, n)
	var factors mat.Cholesky
	if !factors.Factorize(mat.NewSymDense(n, e.left)) ||
		factors.SolveVecTo(mat.NewVecDense(n, unknowns), mat.NewVecDense(n, e.right)) != nil {
		clear(unknowns)
	}
	return unknowns
}

package hanoi_test

// Layouts in which a field makes one token with the text beside it.

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/hanoi"
)

var (
	prefixed = form{"peg{from} -> peg{to}", ""}
	suffixed = form{"{from}den {to}ge", ""}
	hashDisk = form{"Move disk #{disk} from {from} to {to}", ""}
	hashStep = form{"#{step} {from} -> {to}", ""}

	// touchingForms have one field to a token.
	touchingForms = []form{
		prefixed, suffixed, hashDisk, hashStep,
		{prefixed.layout, "1|2|3"},
		{prefixed.layout, "left|middle|right"},
		{suffixed.layout, "sol taraf|orta|sağ taraf"},
		{"x{from}y z{to}y", ""},
		{"p{from} {to}", ""},
		{"{from}to{to}", "1|2|3"},
		{"{from} -{disk}-> {to}", ""},
		{"[peg{from},peg{to}]", ""},
		{"disk{disk}from{from} to{to}", ""},
		{"{disk}. korong {from}ről {to}re", ""},
		{"{from}에서 {to}로", "갑|을|병"},
		{"с стержня{from} на стержень{to}", "А|Б|В"},
	}
)

var anyField = regexp.MustCompile(`\{\w+\}`)

// withSpaces returns f with a space on either side of each field.
func (f form) withSpaces() form {
	return form{anyField.ReplaceAllString(f.layout, " $0 "), f.names}
}

func TestSlipIsBlamedThoughAFieldTouchesText(t *testing.T) {
	for _, c := range []struct {
		form        form
		text, token string
	}{
		{prefixed, "pegA -> pegC\npegC -> pegD", "d"},
		{prefixed, "pegA -> pegC\npegC <- pegB", "<"},
		{prefixed, "pegA -> pegC, pegC -> pegD", "d"},
		{suffixed, "Aden Cge\nCden Dge", "d"},
		{hashDisk, "Move disk #1 from A to C\nMove disk #1 form C to B", "form"},
		{hashDisk, "Move disk #1 from A to C\n#2. Move disk #1 form C to B", "form"},
		{hashDisk, "Move disk #65 from A to C", "65"},
		{hashStep, "#1 A -> D", "d"},
		{form{prefixed.layout, "1|2|3"}, "peg1 -> peg3\npeg3 -> pegD", "d"},
		{form{prefixed.layout, "left|middle|right"}, "pegleft <- pegright", "<"},
		{form{"[peg{from},peg{to}]", ""}, "[[pegA,pegC],[pegC,pegD", "d"},
		{form{"{from} -{disk}-> {to}", ""}, "A -1-> D", "d"},
		{form{"{from}에서 {to}로 이동", "갑|을|병"}, "갑에서 병로 이둥", "이둥"},
	} {
		t.Run(c.text, func(t *testing.T) {
			_, err := c.form.grade(t, 1, c.text)
			wantLineError(t, err, hanoi.ErrBadMove, strings.Count(c.text, "\n")+1, `at "`+c.token+`", `)
		})
	}
}

func TestWordThatOnlyLooksLikeATouchingFieldIsSkipped(t *testing.T) {
	eachText(t, map[form][]string{
		prefixed: {"3 pegs", "all pegs done", "pegs: A, B, C", "pegboard -> pegboards"},
		suffixed: {"garden large"},
		hashDisk: {"Run #2", "2. 3. Move disk"},

		{"{from}to{to}", ""}:                        {"stop", "top", "auto"},
		{"peg{from}{to}", ""}:                       {"pegs"},
		{"Move disk{disk} from {from} to {to}", ""}: {"Move disks from A to C"},
		{"{from}o to {to}", ""}:                     {"to to A"},
		{"{from}s as {to}", ""}:                     {"as B"},
		{"p{from} {to}", "a|b|pb"}:                  {"pb"},
		{"{from}1 {to}", ""}:                        {"Run: 21"},
		{"step{step} {from} {to}", ""}:              {"stepC x"},
		{"{from}x{to}", ""}:                         {"xA"},
		{"{from}{to}", "left|middle|right"}:         {"Aleft"},
	}, func(t *testing.T, f form, line string) {
		checkOptimal(t, f, line+"\n…\n"+line)
	})
}

func TestToAndAPluralStayWhole(t *testing.T) {
	towers, pairs := form{"T{from} -> T{to}", "1|2|3"}, form{"peg{from} peg{to}", ""}
	checkOneDisk(t, []oneDiskCase{
		{towers, "T1 -> T3\nT3 to T2", 2},
		{form{"T{from} T{to}", "1|2|3"}, "T1 T3\nMoved to T3", 0},
		{pairs, "pegA pegC\nEmpty pegs: pegA", 0},
		{prefixed, "pegA -> pegC\npegC -> pegD", 2},

		// Here the letter is a peg's name.
		{form{towers.layout, "M|N|O"}, "TM -> TO\nTO -> TP", 2},
		{form{prefixed.layout, "S|A|D"}, "pegS -> pegD\npegS <- pegD", 2},

		// A peg's name has no plural.
		{glued, "AC\nCS", 2},
	})
}

func TestChainIsFoundThoughAFieldTouchesText(t *testing.T) {
	checkCauses(t, map[form]map[string]string{
		prefixed:                   {"pegA -> pegC -> pegD (done)": "chain"},
		{"{from}x -> {to}", ""}:    {"Go (Dx -> Ax -> C)": "chain"},
		{"{from} goes to{to}", ""}: {"A goes toC goes toD (done)": "chain"},
	})
}

func TestLastListSeesAFieldThatTouchesText(t *testing.T) {
	checkLastLists(t, []listCase{
		{prefixed, "[pegA -> pegC] No: [pegA -> pegD]", "[pegA -> pegD]"},
		{hashStep, "[#1 A -> C] No: [#1 A -> D]", "[#1 A -> D]"},
		{prefixed, "[\npegA -> pegC #1\n]", "[\npegA -> pegC \n]"},
		{form{"(peg{from},peg{to})", ""}, "[(pegA,\npegD)]", "[(pegA, pegD)\n]"},
	})
}

func TestWrongLetterIsABadMoveWhereverItIsWithSpaces(t *testing.T) {
	for _, f := range touchingForms {
		t.Run(f.layout+"/"+f.names, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				pegs := []string{rapid.SampledFrom(f.pegs()).Draw(t, "from"), rapid.SampledFrom(f.pegs()).Draw(t, "to")}
				for _, i := range rapid.SliceOfN(rapid.IntRange(0, 1), 1, 2).Draw(t, "wrong pegs") {
					pegs[i] = rapid.SampledFrom(strings.Fields("D e X é Я")).Draw(t, "letter")
				}
				shape := rapid.SampledFrom([]string{"", "§\n", "§, ", "§. ", "- ", "2. ", "#2. ", "Step 2: ", "Then ", "[§, "}).Draw(t, "before") +
					"×" + rapid.SampledFrom([]string{"", ".", " (ok)", " again", ", §", "\n§", "]"}).Draw(t, "after")
				read := func(f form) ([]hanoi.Move, error) {
					right := f.line(1, "1", f.pegs()[A], f.pegs()[B])
					text := strings.NewReplacer("§", right, "×", f.line(2, "2", pegs[0], pegs[1])).Replace(shape)
					t.Logf("text: %q", text)
					return readAll(f.notation(t), strings.NewReader(text))
				}
				want, wantErr := read(f.withSpaces())
				if errors.Is(wantErr, hanoi.ErrBadMove) {
					got, err := read(f)
					wantError(t, err, hanoi.ErrBadMove)
					sameMoves(t, want, got)
				}
			})
		})
	}
}

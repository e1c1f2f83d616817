package hanoi

// gpt-oss writes a series of messages: each has a header, <|message|>, content and a stop token.
// The header names the author, any recipient ("to=") and a channel: analysis for reasoning, final
// for the answer, commentary for plans and tools. Replies often bend this, so no part is required.

import "strings"

// answerMessage is the first step of LastAnswer.
func answerMessage(reply string) string {
	if _, token, _ := cutToken(reply, "<|channel|>", "<|message|>"); token == "" {
		return reply
	}
	message, afterFinal := pickMessage(reply)
	header, content, hasHeader := strings.Cut(message, "<|message|>")
	if !hasHeader {
		header, content = "", message
	}
	has := func(part string) bool { return strings.Contains(header, part) }
	// A final header can have any word as its data type, as in "<|constrain|>analysis".
	isReasoning := has("<|channel|>analysis") || !afterFinal && has("analysis")
	toOrFromTool := has("to=") && !has("to=user") && !has("to=final")
	if isReasoning || has("<|start|>user") || toOrFromTool || strings.Contains(content, "<|call|>") {
		return ""
	}
	return content
}

// pickMessage returns the first message after the last <|channel|>final or, if there is no such
// token, the last message. Messages after a <|return|> do not count, until a <|channel|>final.
func pickMessage(reply string) (message string, afterFinal bool) {
	afterReturn := false
	for reply != "" {
		piece, token, rest := cutToken(reply, "<|end|>", "<|start|>assistant", "<|return|>", "<|channel|>final")
		hasFinalMessage := afterFinal && message != ""
		if !hasFinalMessage && !afterReturn && strings.TrimSpace(piece) != "" {
			message = piece
		}
		switch token {
		case "<|return|>":
			afterReturn = true
		case "<|channel|>final":
			message, afterFinal, afterReturn = "", true, false
		}
		reply = rest
	}
	return message, afterFinal
}

// cutToken cuts text around the earliest of the tokens. All start with "<|", so one pass will do.
func cutToken(text string, tokens ...string) (before, token, after string) {
	for i := 0; ; i++ {
		skipped := strings.Index(text[i:], "<|")
		if skipped < 0 {
			return text, "", ""
		}
		i += skipped
		for _, token := range tokens {
			if after, ok := strings.CutPrefix(text[i:], token); ok {
				return text[:i], token, after
			}
		}
	}
}

package hanoi

// gpt-oss writes a series of messages, each a header, <|message|>, content and a stop token:
//
//	<|start|>assistant<|channel|>commentary to=functions.f<|message|>{}<|call|>
//
// The header has the author, any recipient, and a channel: analysis for reasoning, final
// for the answer, commentary for the rest. Real replies often bend this, so no part is required.

import "strings"

// answerMessage returns the content of the message that is gpt-oss's answer, or "".
func answerMessage(reply string) string {
	header, content, hasHeader := strings.Cut(pickMessage(reply), "<|message|>")
	if !hasHeader {
		header, content = "", header
	}
	has := func(part string) bool { return strings.Contains(header, part) }
	toOrFromTool := has("to=") && !has("to=user") && !has("to=final")
	if has("analysis") || has("<|start|>user") || toOrFromTool || strings.Contains(content, "<|call|>") {
		return ""
	}
	return content
}

// pickMessage returns the last final message, or else the last of any kind.
func pickMessage(reply string) (message string) {
	reply, isFinal := afterLast(reply, "<|channel|>final")
	reply, _, _ = strings.Cut(reply, "<|return|>")
	for ended := range strings.SplitSeq(reply, "<|end|>") {
		for piece := range strings.SplitSeq(ended, "<|start|>assistant") {
			if strings.TrimSpace(piece) == "" {
				continue
			}
			if isFinal {
				return piece
			}
			message = piece
		}
	}
	return message
}

// hasMessages looks for <|channel|> and <|message|> in one pass, as it reads all the reasoning.
func hasMessages(reply string) bool {
	for reply != "" {
		_, reply, _ = strings.Cut(reply, "<|")
		if strings.HasPrefix(reply, "channel|>") || strings.HasPrefix(reply, "message|>") {
			return true
		}
	}
	return false
}

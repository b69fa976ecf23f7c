"""From characters to sentences, words and terms."""

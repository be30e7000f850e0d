### What an element says when it cannot start, or meets a fault of ours.

mishap-cannot-start = This { $element } cannot start: { $cause }.
mishap-title = Something went wrong
mishap-aloud = Something went wrong. You can carry on.
mishap-our-fault = The fault is ours, not yours. Your score and progress are as they were.
mishap-the-deal = The deal so far, to keep or to send with a bug report
mishap-carry-on = Carry on
mishap-copy = Copy the deal
mishap-copied = Copied
mishap-copy-by-hand = Select the text to copy it

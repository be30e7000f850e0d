### What the screens that show a deal or a hand, away from the playing table, all say.

board-draw = Draw from the { -stock }
board-take-it = take it
board-no-card = no card
board-your-hand = Your hand
board-your-choice = your choice
board-best = best
board-took = took
board-keys-list = Open or close this list
board-record-and-link = it has both a record and a link, and takes only one
board-cards-left = { -card-count($count) }
board-lesson = Lesson: { $idea }

## Copying. $what names the thing, such as board-link.

board-link = Link
board-copy-link = Copy link
board-copied =
    { $worked ->
        [yes] { $what } copied.
       *[no] { $what }: select it here and copy it.
    }

## Links to other pages.

board-ask-the-coach = Ask the coach
board-to-score-pad = Add it to the score pad

## An error's cause, to stand alone.

error-sentence = { CAP($cause) }.

### The table's buttons, its menu and the questions that it asks.

## @family table-button-* ginrummy_widget.screens.table.labels:BUTTONS

table-button-draw = Draw
table-button-take = Take
table-button-pass = Pass
table-button-knock = Knock
table-button-gin = Gin
table-button-big-gin = Big Gin
table-button-meld = Meld
table-button-lock = Lock
table-button-unlock = Unlock
table-button-cancel = Cancel
table-button-hint = Hint
table-button-watch = Watch
table-button-new-deal = New deal
table-button-new-game = New game
table-button-next-deal = Next deal
table-button-menu = Menu
table-button-rules = House rules
table-button-guide = Guided deal
table-button-keys = Keys
table-button-review = Review
table-button-review-game = Review the game
table-button-score-sheet = Score sheet
table-button-challenge = Challenge a friend
table-button-steps = Step through
table-button-replay = Play it again
table-button-swap = Play their cards
table-button-copy-link = Copy link
table-button-download = Download
table-button-go-on = Go on ↓
table-button-back = Back
table-button-leave = Leave
table-button-again = Try again
table-button-take-back = Take it back
table-button-insist = Play it anyway
table-button-sort = Sort
table-button-share = Share
table-button-more = More
table-button-done = Done
table-button-once-more = Once more
table-button-course = Next: the lessons
table-button-real-game = Play a real game

## Under each choice of Share and More

table-about-challenge = They play your cards, then see both results
table-about-score-sheet = This game deal by deal, and how much was luck
table-about-review = What the coach thought of your moves in this deal
table-about-copy-link = A link that holds the whole deal, to send to someone
table-about-download = The deal as a small text file
table-about-steps = Every card face up, and every move explained
table-about-replay = The same cards, outside your score
table-about-swap = The same deal, from { -possessive($opponent) } seat

## Sharing

table-link = Link
table-link-copied = Link copied. It holds the whole deal.
table-challenge-copied = Link copied. Your friend sees your result once they have played.
table-copy-by-hand = Copy the link from here:
table-bad-link = That link cannot be used: { $cause }.

## Starting again

table-ask-new-deal = New deal?
table-ends-the-deal = This throws away the deal that you are playing. The score stays as it is.
table-deal-again = Deal again
table-ask-new-game = New game?
table-ends-the-game = This ends the game that you are playing, at { $mine } to { $theirs }.
table-new-rules = The new one: { $rules }.
table-start-new-game = Start a new game

## House rules

table-rules-chosen = { $rules }.
table-rules-end-game = Rules hold for a whole game, so this ends the one that you are playing.
table-start-with-rules = Start a new game with these rules
table-variations = What each variation changes

## Others

table-manual = How to use the table
table-practice = Practice deal
table-practice-aloud = Practice deal. It does not count in your score.

### Each idea's name and its rule in one sentence, and the title of each habit, as on the Common
### mistakes page.

## @family idea-name-* ginrummy.words.ideas:IDEA_KEYS

idea-name-take-for-a-group = Take only for { -a-meld }
idea-name-highest-stray = Throw your highest stray
idea-name-knock-early = Knock early, or go for gin
idea-name-count-your-outs = Count your outs
idea-name-speculative-take = Take on spec
idea-name-let-low-cards-go = Let a low card go
idea-name-ways-to-gin = Count your ways to gin
idea-name-knock-by-outs = Knock by your outs
idea-name-dead-cards = Throw dead cards
idea-name-play-to-the-score = Play to the score

## @family idea-rule-* ginrummy.words.ideas:IDEA_KEYS

idea-rule-take-for-a-group = Take the { -upcard } only if it goes straight into { -a-meld }.
idea-rule-highest-stray = Discard your highest stray, and keep live pairs and low cards.
idea-rule-knock-early = Knock while the { -stock } has more than 25 cards, and then play for gin.
idea-rule-count-your-outs = Of your { -leftover } cards above a three, discard the one that costs
    the fewest outs.
idea-rule-speculative-take = Take the first { -upcard } if it adds two outs, and a later one if it
    adds four.
idea-rule-let-low-cards-go = Discard a lone ace, two or three rather than give up two outs.
idea-rule-ways-to-gin = Near gin, keep the ten cards with the most ways to gin, even by shortening
    { -a-meld }.
idea-rule-knock-by-outs = With over 20 cards to draw, wait with three ways to gin; knock with one or
    none.
idea-rule-dead-cards = With 25 cards or fewer to draw, discard the spare card your opponent can use
    least.
idea-rule-play-to-the-score = Within 10 points of winning, always knock while the { -stock } has
    over 20 cards.

## @family habit-title-* ginrummy.habits:HABITS

habit-title-waiting-for-gin = Waiting for gin at the wrong time
habit-title-late-knock = Knocking when waiting pays
habit-title-high-strays = Keeping high strays
habit-title-loose-takes = Taking cards that do not fit
habit-title-feeding = Feeding the opponent
habit-title-missed-takes = Leaving a card that helps
habit-title-breaking-up = Breaking up your best chances

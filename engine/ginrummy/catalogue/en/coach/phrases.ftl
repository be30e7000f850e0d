### The phrases that the coach's sentences and the narration share.

## Moves. For a draw or a pass, a move's card is the one left lying.

# As an order.
-order =
    { FIELD($value, name: "kind") ->
        [pass] Pass
        [draw] Leave { -its-card($value) } and draw
        [must-draw] Draw from the { -stock }
        [take] Take { -its-card($value) }
       *[discard] Discard { -its-card($value) }
        [play-on] Discard { -its-card($value) } and play on
        [wait] Play on
        [no-knock] Discard { -its-card($value) } without knocking
        [knock] Knock with { -its-card($value) }
        [gin] Knock with { -its-card($value) } for gin
        [big-gin] Declare Big Gin
    }
# After "would" or "to".
-do =
    { FIELD($value, name: "kind") ->
        [pass] pass
        [draw] leave { -its-card($value) } and draw
        [must-draw] draw
        [take] take { -its-card($value) }
       *[discard] discard { -its-card($value) }
        [play-on] discard { -its-card($value) } and play on
        [wait] play on
        [no-knock] discard { -its-card($value) } without knocking
        [knock] knock with { -its-card($value) }
        [gin] go gin with { -its-card($value) }
        [big-gin] declare Big Gin
    }
# As a noun.
-doing =
    { FIELD($value, name: "kind") ->
        [pass] passing
        [draw] leaving { -its-card($value) }
        [must-draw] drawing
        [take] taking { -its-card($value) }
       *[discard] discarding { -its-card($value) }
        [play-on] discarding { -its-card($value) } and playing on
        [wait] playing on
        [no-knock] discarding { -its-card($value) } without knocking
        [knock] knocking with { -its-card($value) }
        [gin] going gin with { -its-card($value) }
        [big-gin] declaring Big Gin
    }
-its-card =
    { FIELD($value, name: "card") ->
        [no] a card
       *[other] { -the-card(FIELD($value, name: "card")) }
    }
# A move as a label.
move-name =
    { FIELD($move, name: "kind") ->
        [draw] Draw from the { -stock }
       *[other] { -order($move) }
    }

## Melds and amounts. An amount may be a number or a list.

-the-meld =
    { MELD($value) ->
        [set] the set of { -ranks(FIRST($value)) }
       *[run] the run { LIST($value, each: "card", join: "spaces") }
    }
-about = about { -points($value) }
-bonus = a bonus of { -points($value) }
-only =
    { $value ->
        [0] none
       *[other] only { -in-words($value) }
    }
-none-or =
    { $value ->
        [0] none
       *[other] { -in-words($value) }
    }
-ways =
    { $value ->
        [one] { -in-words($value) } way
       *[other] { -in-words($value) } ways
    }
-outs =
    { $value ->
        [one] { -in-words($value) } out
       *[other] { -in-words($value) } outs
    }
-turns =
    { $value ->
        [one] { -in-words($value) } turn
       *[other] { -in-words($value) } turns
    }

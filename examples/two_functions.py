"""An Oh Hell bot in the two-function style. Try: cardhall arena oh-hell examples/two_functions.py classic"""


def bidStrategy(gameRound, scoreCard, currentBids, cards, trump):
    bid = sum(card[0] == "A" or (trump is not None and card[1] == trump[1]) for card in cards)
    bids_last = len(currentBids) == len(scoreCard) - 1
    if bids_last and bid + sum(currentBids.values()) == gameRound["cards"]:  # the hook forbids it
        return bid - 1 if bid else 1
    return bid


def playStrategy(gameRound, scoreCard, currentRoundResults, cards, trump, playerChoices, currentRoundStack):
    return max(playerChoices, key=lambda card: "23456789TJQKA".index(card[0]))

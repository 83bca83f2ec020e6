// The shapes of what the server sends (docs/server.md), and of what the page's modules hand each other.

/**
 * @typedef {{seat: number, move: string}} Play
 * @typedef {{plays: Play[], taker: number}} Trick
 * @typedef {Record<string, any>} Options
 *
 * @typedef {object} CommonView
 * @property {string} game
 * @property {Options} options
 * @property {number} players
 * @property {number | null} seat
 * @property {number} round
 * @property {number} dealer
 * @property {string[]} dealer_draw
 * @property {number | null} turn
 * @property {number[]} scores
 * @property {boolean} over
 * @property {number[]} winners
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {string[]} legal
 * @property {Play[]} moves
 * @property {Play[]} [trick]
 * @property {Trick[]} [tricks]
 * @typedef {CommonView & Record<string, any>} View  Each game adds the fields of docs/library.md.
 *
 * @typedef {object} Board
 * @property {string[]} facts
 * @property {string[][]} seats
 * @property {string[][]} hand
 * @property {{label: string, pieces: string[]}[]} rows
 * @property {boolean} settled
 * @property {Record<string, {meaning: string, moves: string[]}>} shortcuts
 * @property {string[]} open_places
 * @property {string | null} face_up
 * @property {(string | null)[]} calls
 * @property {("exact" | "over" | "failed" | null)[]} bid_status
 * @property {number | null} winning
 * @property {{taken: number, needed: number}[]} contracts
 * @property {string[]} offered
 * @property {{size: number, receiver: number, giver: number, arrived: string[]} | null} exchange
 * @property {Tally | null} tally
 * @property {Record<string, number>} penalty_for
 * @property {string | null} best_finish
 *
 * @typedef {{value: number, mark: number, reached: boolean, may_lay: boolean, must_keep_tile: boolean}} Progress
 * @typedef {{melds: Progress, pairs: Progress}} Tally
 *
 * @typedef {{reason: string, places: number[]}} Result  Why the game ended, and each side's place.
 *
 * @typedef {object} Round
 * @property {number} number
 * @property {number} dealer
 * @property {string[][]} hands
 * @property {string[]} stock
 * @property {Play[]} moves
 * @property {string[][]} hands_left
 * @property {number[]} points
 * @property {number[]} scores
 * @property {{seats: number[], points: number, reason: string}[]} lines
 * @property {Record<string, any>} facts
 * @property {{text: string, tone: string | null}[][]} notes  What the score sheet says beside each side's points.
 * @property {Result | null} result  Only the last round of a game has one.
 * @property {string | null} [reveal]  Null for a round that was tried again, and absent in a review.
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} player
 * @property {boolean} vacant
 * @property {boolean} connected
 * @property {boolean} away
 * @property {boolean} playing_out
 * @property {boolean} [handed_over]  This and the flags below are absent in a review.
 * @property {boolean} [dealt_in]
 * @property {boolean} [ready]
 * @property {boolean} [timed_out]
 * @property {boolean} [left]
 * @property {boolean} [bot]  Whether a bot has the seat, on the server or from somebody's own machine.
 * @property {boolean} [stood_in]  Whether the stand-in made this bot's latest move.
 * @property {number} [stand_in_moves]  How many of this bot's moves the stand-in has made.
 *
 * @typedef {{id: string, name: string, bot: boolean, seat: number, yours: boolean}} SeatRequest
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {Options} options
 * @property {Seat[]} seats
 * @property {number} sides
 * @property {number} away_after
 * @property {string | null} rematch
 * @property {boolean} coached  Whether hints and undo are allowed.
 * @property {string | null} daily  The day, at a player's table for today's deals.
 * @property {boolean} tutorial
 * @property {boolean} listed  Whether strangers find it in the lobby.
 * @property {boolean} rated  For the viewer's seat.
 * @property {string | null} unrated  Why it is not.
 * @property {boolean} started
 * @property {number | null} clock  The seconds for a move.
 * @property {number | null} idle_after
 * @property {number | null} your_seat  Held even while waiting to be dealt in.
 * @property {string[]} watchers  A stranger's name is empty.
 * @property {SeatRequest[]} requests
 * @property {boolean} rematch_started
 * @property {number | null} round_count  Null in a game that is played to a target.
 * @property {string | null} previous  The table that this is the rematch of.
 *
 * @typedef {{round: number, commit: string, salt: string | null}} NextDeal
 * @typedef {object} State
 * @property {number} number
 * @property {number | null} seat
 * @property {Table} table
 * @property {View | null} view
 * @property {Board | null} board
 * @property {string | null} prompt
 * @property {Round[]} rounds
 * @property {NextDeal | null} next_deal
 * @property {boolean} closing
 * @property {number | null} undone_by
 * @property {number} waited  The seconds for which the seat to move had had the turn when this was sent.
 *
 * @typedef {{value: string | number, label: string}} Choice
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string} meaning
 * @property {boolean | number | string} default
 * @property {Record<string, number>} default_by_players
 * @property {Choice[]} choices
 * @property {[number, number] | null} span
 * @property {[number, number] | null} list_span
 * @property {Record<string, number>} list_high_by_players
 * @property {number | null} longest_list
 * @property {boolean} common  Whether a form shows it before the rest.
 * @typedef {{value: string, label: string, meaning: string, sets: Options}} Preset
 * @typedef {{by_moves: boolean, full_hand: number | null, arriving: number, first_by_card: boolean,
 *   to_the_right: boolean, asks: Record<string, string>, keeping: Record<string, boolean>}} Entry
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {boolean} low_wins
 * @property {string[]} carried  What each seat takes from round to round, beside its score.
 * @property {string | null} turned  What the game calls the piece that is turned up.
 * @property {Entry} entry  How a position is entered.
 * @property {Record<string, number>} sides_by_players
 * @property {string[]} guests  The host's own bots.
 * @property {Option[]} options
 * @property {Preset[]} presets
 */

/**
 * @typedef {object} Scene  All that drawing a table needs. Drawing knows no rule and no socket.
 * @property {Game} game
 * @property {Table} table
 * @property {View} view
 * @property {Board} board
 * @property {Round[]} rounds
 * @property {string | null} prompt
 * @property {number | null} seat  Null for a spectator.
 * @property {number} bottom  The seat at the bottom of the screen.
 * @property {"dealer-draw" | "full-trick" | null} pause  What is being shown before play goes on.
 * @property {Map<number, string>} remarks
 * @property {(...moves: string[]) => void} play  Asks for the moves; if they cannot be made, the player is told why.
 * @property {(message: Record<string, unknown>) => boolean} send  False while there is no connection.
 * @property {() => void} redraw
 * @property {string | null} [trouble]  What is wrong with the connection.
 * @property {boolean} [pending]  Whether a move has been on its way for long enough to say so.
 * @property {number | null} [timed]  The seat whose clock is running.
 * @property {() => Promise<Round[]>} [allRounds]  Fetches the early rounds that `rounds` lacks in a long game.
 * @property {boolean} [isStatic]  A position to study, with no live table behind it.
 * @property {string[][]} [hands]  Every seat's, to be shown face up.
 *
 * @typedef {object} Dealing  How a game's cards go out, as docs/records.md gives it.
 * @property {string[]} pack
 * @property {number[]} [packets]
 * @property {boolean} [cut]
 * @property {(piece: string) => boolean} [picksDealer]
 * @property {(piece: string) => boolean} [cannotTurnUp]
 *
 * @typedef {Node | string | null | false | undefined} Child
 * @typedef {object} LayoutBasics  What every game's layout has to give.
 * @property {string[]} emblem  The pieces on its tile of the front page.
 * @property {(options: Options) => Dealing} dealing
 * @property {(scene: Scene) => Child[]} middle
 * @property {(scene: Scene) => Child[]} actions
 * @property {(scene: Scene) => HTMLElement} hand
 * @property {(move: string, view: View) => string} describe  Put a move in words.
 *
 * @typedef {object} LayoutDefaults  What a layout may override. The defaults are in games/layout.js.
 * @property {"card" | "tile"} pieceKind  It names CSS classes.
 * @property {(board: Board) => string[]} facts  The board's facts that the layout does not show in its own way.
 * @property {(clockwise: number) => number} seatAcross  Turn a clockwise place, in percent, into the game's own.
 * @property {(scene: Scene) => string | null} ownPrompt  What to ask where the server's prompt does not fit the controls.
 * @property {(scene: Scene) => Child} besidePrompt  What stays in sight at the end of the prompt's line.
 * @property {(scene: Scene, seat: number) => Child} otherHand  What is drawn beside another seat's name.
 * @property {(pieces: string[]) => Child[]} handStrip  Draw a face-up hand on one line.
 * @property {() => string} handLabel
 * @property {() => string} handsTitle  The heading of the hands in a round's summary.
 * @property {() => string} dealerDrawText  What to say while the first dealer is drawn.
 * @property {(scene: Scene, seat: number) => string | null} call  What shows by a seat while bidding.
 * @property {(round: Round, seat: number) => string[][]} shownHand  A seat's pieces in the round's summary.
 * @property {(scene: Scene, move: string) => string[]} controls  Selectors of what makes a move, beside `data-move`.
 * @property {(message: any, scene: Scene) => void} receive  Handle a message that only this game asks for.
 * @property {() => void} abandon  Forget a half-made move, after a refusal.
 * @property {() => void} reconnected  Forget what was asked on the old socket.
 * @property {(options: Options, handIsFull: boolean) => boolean} turnsUp  Whether the analysis board asks for the
 *   game's turned piece.
 * @property {() => Record<string, string>} carriedLabels  Labels for the game's `carried`.
 *
 * @typedef {LayoutBasics & Partial<LayoutDefaults>} LayoutOverrides  What a game's module exports.
 * @typedef {LayoutBasics & LayoutDefaults} Layout  What is particular to one game on the page.
 */

export {};

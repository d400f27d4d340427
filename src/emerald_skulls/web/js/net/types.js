// The shapes of docs/protocol.md, for the type checker. Nothing here runs.

/** @typedef {{en: string, zh: string}} Text */
/** @typedef {1 | 2 | 3 | 4 | 5 | "skull"} Face */
/** @typedef {"bust" | "chicken" | "gem" | "run" | "double"} Ending */
/** @typedef {[numbered: number, skulls: number][]} Board from level 1 */
/** @typedef {string} PlayerId */
/** @typedef {{do: string} & Record<string, any>} Command */
/** @typedef {{error: string, message: string, details?: Record<string, any>}} Refusal */

/**
 * @typedef {object} Player
 * @property {PlayerId} id
 * @property {string} name
 * @property {string | null} bot
 * @property {string | null} stand_in
 * @property {PlayerId | null} keeper
 * @property {boolean} online
 */

/**
 * @typedef {object} Settings
 * @property {"live" | "relaxed" | "together"} pace
 * @property {"short" | "full" | "long"} length
 * @property {PlayerId | null} first
 * @property {{first: number, later: number}} countdowns
 * @property {boolean} [hints] on for everyone
 */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {"lobby" | "playing" | "over"} stage
 * @property {Player[]} players
 * @property {PlayerId} host
 * @property {Settings} settings
 * @property {Record<string, number>} pots
 * @property {number | null} par
 * @property {{allowed: boolean, used: number[]}} [hints]
 * @property {boolean} paused
 * @property {number} spectators
 * @property {string | null} rematch
 */

/** @typedef {{room: number, low: number, high: number, cubes: number}} Level */
/** @typedef {"placed" | "numbered" | "skulls" | null} Per */
/** @typedef {{name: Text, text: Text, gears: number, per: Per}} Jackpot */
/** @typedef {"described" | "ours" | "house"} Origin */
/** @typedef {{set: string, origin: Origin, left: string, right: string}} Card */
/** @typedef {{name: Text, text: Text, pays: number[]}} Bet */

/**
 * @typedef {object} Rules
 * @property {Record<string, any>} given
 * @property {{key: string[], was: unknown, now: unknown}[]} changes
 * @property {Text} title
 * @property {Text} about
 * @property {boolean} skip_levels
 * @property {"token" | "cubes"} tie_break
 * @property {boolean} same_bet_twice
 * @property {Face[]} faces
 * @property {string[]} cards
 * @property {number} markers
 * @property {number[]} tokens
 * @property {number[]} pots for one player, two, and so on
 * @property {{dice: number, price: number}[]} prices
 * @property {Level[]} levels
 * @property {Record<string, Jackpot>} jackpots
 * @property {Record<string, Card>} deck
 * @property {Record<string, Bet>} bets
 * @property {{take: number, markers: string[]}[]} opposition
 */

/** @typedef {{gears: number, tokens: number[], cubes: number, markers: number}} Seat */

/**
 * @typedef {object} Choice
 * @property {Command} command
 * @property {number} [price]
 * @property {Ending | null} [ending]
 * @property {number} [gears]
 * @property {number} [cubes]
 * @property {string} [payout]
 * @property {boolean} [skulls_score]
 * @property {number} [hand]
 */

/** @typedef {{why: "too_many" | "too_few" | "out_of_reach", count?: string | null}} LostBet */

/**
 * @typedef {object} Payment
 * @property {number} seat
 * @property {"payout" | "bet" | "take"} why
 * @property {string} name
 * @property {number} due
 * @property {number} gears
 * @property {number} cubes
 */

/**
 * @typedef {object} Settled
 * @property {"settled"} do
 * @property {number} turn
 * @property {number} tumbler
 * @property {Ending} ending
 * @property {Board} board
 * @property {number} picks
 * @property {Face[] | null} faces
 * @property {boolean} skulls_score
 * @property {Record<string, number[]>} bets
 * @property {string[]} won
 * @property {Payment[]} payments
 */

/** @typedef {{do: string} & Record<string, any>} TableEvent a move, `settled` or `started` */
/** @typedef {{winners: number[], tie_break: "token" | "cubes" | "recent" | "shared" | null}} Result */

/**
 * @typedef {object} Game
 * @property {number} turn
 * @property {number} tumbler
 * @property {number} pot
 * @property {number} supply
 * @property {"buy" | "draw" | "hold" | "rolled" | "placed" | "cash" | "over"} phase
 * @property {Seat[]} seats
 * @property {Board} board
 * @property {number} floor
 * @property {number} hand
 * @property {number} picks
 * @property {Face[] | null} faces
 * @property {Ending | null} ending
 * @property {Record<string, number[]>} bets
 * @property {{gears: number, card: number | null} | null} opposition
 * @property {Choice[]} choices
 * @property {Record<string, LostBet>} lost_bets
 * @property {Settled | null} last_turn
 * @property {Result | null} result
 */

/**
 * @typedef {object} Hold
 * @property {number} opened
 * @property {boolean} roll_waiting
 * @property {number[]} waiting_for
 * @property {number[]} passed
 * @property {number[]} sitting_out
 */

/**
 * @typedef {object} Dice
 * @property {string} commitment
 * @property {{player: PlayerId, value: string}[]} entropy
 * @property {string | null} seed
 */

/**
 * @typedef {object} View
 * @property {Room} room
 * @property {Rules} rules
 * @property {Game | null} game
 * @property {Hold | null} hold
 * @property {Command[][]} legal by seat
 * @property {Dice} dice
 */

/**
 * @typedef {object} Server
 * @property {string[]} bots
 * @property {Record<string, Rules>} rulesets
 * @property {string | null} address
 * @property {boolean} public whether every invite is to use `address`
 */

/**
 * @typedef {object} Clock
 * @property {"hold" | "stand_in"} kind
 * @property {number} ms_left as of sending
 * @property {number} ms_total
 * @property {number} endsAt in the time of performance.now()
 */

/**
 * @typedef {object} TableState
 * @property {number} seq
 * @property {PlayerId | null} you null for a spectator
 * @property {View} view
 * @property {TableEvent[]} log recent events, oldest first
 * @property {Clock | null} clock
 * @property {boolean} online
 */

/**
 * @typedef {object} TableLink
 * @property {TableState} state always the latest; a change makes a new object
 * @property {(command: Command) => Promise<void>} send adds `id` and `seq`; rejects with a Refusal
 * @property {(listener: (state: TableState, events: TableEvent[]) => void) => () => void} subscribe
 *   the listener hears of later changes; `events` is empty when the whole state came anew
 * @property {(reaction: string) => void} [react] one that the server finds too many is dropped
 * @property {(listener: (player: PlayerId | null, reaction: string) => void) => () => void} [onReaction]
 */

export {};

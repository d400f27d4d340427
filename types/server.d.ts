// The types of what the server sends and takes. `make types` writes this from Python's.

export interface AboutPlayer {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "remove" | "make_host" | "take_back";
  player: string;
}

export interface AccuracyPoint {
  ended_at: number;
  accuracy: number;
}

/** The command with this `id` is stored. */
export interface AckMessage {
  type: "ack";
  id: string | number;
  seq: number;
}

export interface AddBot {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "add_bot";
  level: string;
}

export interface AddGuest {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "add_guest";
  name: string;
}

/**
 * The tumbler's moves, best first, and the odds of the turn if the best is played.
 *
 * `win` comes if scores were given. Then the turn's and the moves' `worth` is a chance to win.
 */
export interface Advice {
  phase: "buy" | "hold" | "rolled" | "placed" | "cash";
  floor: number;
  ending: Ending | null;
  worth: number;
  moves: AdviceOption[];
  why: TextDict | null;
  endings: {
    [k: string]: number;
  };
  bets: {
    [k: string]: BetOdds;
  };
  win?: WinAdvice;
}

/** A marker `on` a side, or on none for a pass. `worth` is the gambler's chance to win. */
export interface AdviceBet {
  on: string | null;
  worth: number;
  pays: number;
}

/**
 * One of the tumbler's moves. `then` is the position that it leads to.
 *
 * With scores, `gears` is what the turn will bring on average, less the price of this move.
 */
export interface AdviceOption {
  move: CommandDict;
  worth: number;
  bust: number;
  ending: Ending | null;
  pay: AdvicePay | null;
  then: AdvicePosition;
  gears?: number;
}

/** What a finished turn pays, before the limits of the pot and the supply. */
export interface AdvicePay {
  name: string;
  gears: number;
  cubes: number;
}

/** A position as `POST /api/odds` takes it. `board` has each level's (numbered, skulls). */
export interface AdvicePosition {
  hand: number;
  cubes: number;
  board: BoardView;
  picks: number;
  roll: Face[] | null;
  ending: ("chicken" | "bust") | null;
  scores?: AdviceScores;
}

/** The scores as `POST /api/odds` takes them. Seats count from the tumbler, who has `gears`. */
export interface AdviceScores {
  gears: number;
  gamblers: GamblerScore[];
  pot: number | null;
  markers: PlacedMarker[];
  tumbler: number;
}

/**
 * A feat of `seat`, in the move that ends `after` so many.
 *
 * `figure` is the gears that a bet won, the risk that a roll ran, or the worth that a roll cost.
 */
export interface Award {
  kind: "best_bet" | "boldest_roll" | "worst_luck";
  seat: number;
  turn: number;
  after: number;
  figure: number;
}

export interface Bet {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "bet";
  on: string;
}

export interface BetCommand {
  seat?: number;
  do: "bet";
  on: string;
}

export interface BetMove {
  seat: number;
  do: "bet";
  on: string;
}

/** The chance that a side wins, and the gears that each of its slots can expect. */
export interface BetOdds {
  chance: number;
  worth: number[];
}

export interface BetView {
  name: TextDict;
  text: TextDict;
  when: ConditionView;
  pays: number[];
}

/** `name` and `code` are null for a deleted profile. */
export interface BoardLine {
  place: number;
  name: string | null;
  gears: number;
  code: string | null;
  yours: boolean;
}

export type BoardView = [number, number][];

export interface BotRecord {
  won: number;
  lost: number;
  tied: number;
  level: string;
}

export interface Buy {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "buy";
  dice: number;
}

export interface BuyCommand {
  seat?: number;
  do: "buy";
  dice: number;
}

export interface BuyMove {
  seat: number;
  do: "buy";
  dice: number;
}

export interface CardView {
  left: string;
  right: string;
  set: "standard" | "jackpots" | "dice" | "outcomes" | "house";
  origin: "described" | "ours" | "house";
}

export interface Cash {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "cash";
  payout: string;
}

export interface CashCommand {
  seat?: number;
  do: "cash";
  payout: string;
}

export interface CashMove {
  seat: number;
  do: "cash";
  payout: string;
}

/** A value that house rules change. `was` is null for a new one, `now` for a removed one. */
export interface ChangeView {
  key: string[];
  was: unknown;
  now: unknown;
}

/** One of the tumbler's legal moves, with what it would cost or pay. */
export interface Choice {
  price?: number;
  ending?: Ending | null;
  gears?: number;
  cubes?: number;
  payout?: string;
  skulls_score?: boolean;
  skip_ban?: boolean;
  hand?: number;
  command: CommandDict;
}

export type ClientMessage = Hello | SendCommand | Sync | Status | Pong | React;

export interface ClimbExample {
  board: BoardView;
  floor: number;
}

/** A running countdown. `ms_left` is as of sending. */
export interface ClockView {
  kind: "hold" | "stand_in";
  ms_left: number;
  ms_total: number;
}

export interface ClubGame {
  id: string;
  code: string;
  ended_at: number;
  struck: boolean;
  not_counted: ("house_rules" | "too_few") | null;
  seats: ClubGameSeat[];
}

/** `member` is null for a seat that is not rated, such as a bot's. */
export interface ClubGameSeat {
  name: string;
  place: number;
  member: number | null;
}

/** `more` is whether there is a later page. */
export interface ClubGames {
  games: ClubGame[];
  more: boolean;
}

/** `name` ends in the member's `number` if another member's looks the same. */
export interface ClubMember {
  number: number;
  name: string;
  goblin: number;
}

/** `players` are names. `yours` is whether the caller's profile sits there. */
export interface ClubTable {
  code: string;
  players: string[];
  started: boolean;
  yours: boolean;
}

export interface ClubTables {
  tables: ClubTable[];
}

/** `founder` and `you` are member numbers. `you` is null for a visitor. */
export interface ClubView {
  link: string;
  name: string;
  season: number;
  members: ClubMember[];
  founder: number;
  you: number | null;
}

export type CommandDict =
  BuyCommand | DrawCommand | BetCommand | PlaceCommand | CashCommand | PlainCommand;

export interface ConditionChances {
  hands: HandChance[];
}

/** What a bet wins on. `counts` has only those that the condition asks about. */
export interface ConditionView {
  endings: Ending[];
  counts: {
    [k: string]: SpanView;
  };
}

export interface Configure {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "configure";
  pace?: "live" | "relaxed" | "together";
  length?: "short" | "full" | "long";
  first?: string | null;
  countdowns?: Countdowns;
  hints?: boolean;
  rules?:
    | string
    | {
        [k: string]: unknown;
      };
  rule_sources?: GivenSources | null;
}

/** The seconds for betting in a turn's first hold, and in its later ones. */
export interface CountdownSettings {
  first: number;
  later: number;
}

export interface Countdowns {
  first?: number;
  later?: number;
}

/** `place` is null for a game that was finished after its day. */
export interface DailyResult {
  gears: number;
  place: number | null;
}

export interface DailySeat {
  code: string;
  seat: number;
  token: string;
  day: string;
}

/**
 * A day as the caller may see it. `ends_in` is in seconds, and `players` counts the board.
 *
 * `board` has the best lines and then the caller's. It is null until they have finished or the
 * day is over. `streak` is null without a profile. `previous` is the latest earlier day.
 */
export interface DailyView {
  day: string;
  commitment: string;
  seed: string | null;
  ends_in: number;
  players: number;
  board: BoardLine[] | null;
  mine: OwnDaily | null;
  streak: number | null;
  previous: DayProof | null;
}

/** `seed` is null until the day is over. */
export interface DayProof {
  day: string;
  commitment: string;
  seed: string | null;
}

/** A graded choice, made `after` so many of the game's moves. */
export interface Decision {
  after: number;
  turn: number;
  seat: number;
  played: Option;
  alternative: Option;
  cost: number;
  grade: "best" | "close" | "slip" | "mistake" | "blunder" | "to_win";
  why: TextDict;
  missed_win: TextDict | null;
}

/**
 * What the dice are checked against. `seed` is null until the game is over.
 *
 * Only a daily game has `method` and `day`. Its `seed` is null until that day is over.
 */
export interface DiceView {
  commitment: string;
  entropy: EntropyView[];
  seed: string | null;
  method?: "daily";
  day?: string;
}

/** Offered only in a replay. A live table draws the opposition's card by itself. */
export interface DrawCommand {
  seat?: number;
  do: "draw";
  card: number;
}

export interface DrawMove {
  seat: number;
  do: "draw";
  card: number;
}

export type Ending = "bust" | "chicken" | "gem" | "run" | "double";

export interface EnteredGambler {
  gears: number;
  cubes?: number;
}

export interface EnteredMarker {
  /** 1 is the first of `gamblers`. */
  seat: number;
  on: string;
}

export interface EnteredScores {
  /** The tumbler's, after paying for any dice that they have. */
  gears: number;
  /** In turn order from the tumbler. */
  gamblers: [EnteredGambler, ...EnteredGambler[]];
  /** By default, what the scores leave. */
  pot?: number | null;
  /** In the order of placing. */
  markers?: EnteredMarker[];
  /** The tumbler's name: 0 is A. */
  tumbler?: number;
}

export interface Entropy {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "entropy";
  value: string;
}

export interface EntropyView {
  player: string;
  value: string;
}

/** The rules page's pictures. There is no `race` without markers. */
export interface ExamplesView {
  climb: ClimbExample;
  roll: RollExample;
  race: RaceExample | null;
  payment: PaymentExample;
}

export type Face = 1 | 2 | 3 | 4 | 5 | "skull";

/** A review, and the encoding of its file if that had to be guessed. */
export interface FileReview {
  measure: "turn" | "win_chance" | "final_score";
  yardstick: TextDict;
  summary: Summary;
  costliest: number[];
  players: PlayerTotals[];
  turns: TurnReview[];
  decisions: Decision[];
  luck: Luck[];
  awards?: Award[];
  solved?: boolean;
  chances?: number[][];
  turning_points?: TurningPoint[];
  guessed_encoding: string | null;
}

/** A game after one move, and the events of that move. A review leaves out `legal`. */
export interface Frame {
  game: GameView;
  legal?: CommandDict[][];
  events: TableEvent[];
}

export interface FriendRecord {
  won: number;
  lost: number;
  tied: number;
  id: string;
  name: string;
  goblin: number;
}

/** A gambler's choices in a hold, best first. */
export interface GamblerAdvice {
  seat: number;
  options: AdviceBet[];
  why: TextDict | null;
}

export interface GamblerScore {
  gears: number;
  cubes: number;
}

export interface GameView {
  turn: number;
  tumbler: number;
  pot: number;
  supply: number;
  phase: "buy" | "draw" | "hold" | "rolled" | "placed" | "cash" | "over";
  seats: SeatView[];
  board: BoardView;
  floor: number;
  hand: number;
  picks: number;
  faces: Face[] | null;
  ending: Ending | null;
  bets: {
    [k: string]: number[];
  };
  opposition: OppositionView | null;
  choices: Choice[];
  lost_bets: {
    [k: string]: LostBet;
  };
  last_turn: Settled | null;
  result: ResultView | null;
}

export interface GivenSources {
  lobby: {
    [k: string]: boolean | string | number | (string | number)[] | null;
  };
  house: {
    [k: string]: boolean | string | number | (string | number)[] | null;
  };
}

export interface HandChance {
  dice: number;
  chance: number;
}

/** The first message. Without a token, the page is a spectator. */
export interface Hello {
  reading?: boolean;
  newcomer?: boolean;
  own_bets?: boolean;
  type: "hello";
  token?: string | null;
}

/** A seat's options, best first. `yardstick` says the `measure` in words. */
export interface Hint {
  seat: number;
  measure: "turn" | "win_chance" | "final_score";
  yardstick: TextDict;
  cube_worth: number | null;
  options: HintOption[];
  why: TextDict;
  to_win: ToWin | null;
  solved?: boolean;
}

/** A tumbler's option also has `cubes` and `bust`. A bet also has `chance` and `pays`. */
export interface HintOption {
  command: CommandDict;
  label: TextDict;
  worth: number;
  gears: number;
  cubes?: number;
  bust?: number;
  chance?: number;
  pays?: number;
}

/** Whether hints may be asked for, and how many each seat has had. */
export interface HintsView {
  allowed: boolean;
  used: number[];
}

export interface HoldView {
  opened: number;
  roll_waiting: boolean;
  waiting_for: number[];
  passed: number[];
  sitting_out: number[];
}

export type HostingCommand =
  Configure | AddBot | AddGuest | AboutPlayer | Rename | StandIn | Run | Entropy;

/** `qr` has the rows of the link's QR code, with 1 for a dark module. */
export interface Invitation {
  link: string;
  qr: string[];
}

export interface JackpotView {
  name: TextDict;
  text: TextDict;
  gears: number;
  per: ("placed" | "numbered" | "skulls") | null;
  possible: boolean;
}

/** `link` is null if the club has had no night. Routes take it as `X-Night-Link`. */
export interface LatestNight {
  link: string | null;
  open: boolean;
}

/** A mistake to play again: an index into `decisions`, and that moment's choices, best first. */
export interface Lesson {
  decision: number;
  kind:
    | "buying"
    | "stopped_early"
    | "pushed_on"
    | "placing"
    | "rerolls"
    | "payout"
    | "bet_early"
    | "bet_late"
    | "wrong_side";
  title: TextDict;
  options: HintOption[];
}

export interface LevelView {
  room: number;
  low: number;
  high: number;
  cubes: number;
}

export interface ListedClub {
  link: string;
  name: string;
  members: number;
}

export interface ListedPlayer {
  name: string;
  bot: string | null;
  gears: number | null;
}

export interface LostBet {
  why: "too_many" | "too_few" | "out_of_reach";
  count: string | null;
}

/** What the roll or draw that ends `after` so many moves added to each seat's worth. */
export interface Luck {
  after: number;
  dice: number[];
}

export type MoveDict = BuyMove | DrawMove | BetMove | RollMove | PlaceMove | CashMove | PlainMove;

export interface MyClubs {
  clubs: ListedClub[];
}

/**
 * Of the finished games that count, solo ones included. A shared win is a win.
 *
 * `accuracies` has the latest games, oldest first, and `accuracy` is their mean. `friends` has
 * those met most often.
 */
export interface MyFigures {
  games: number;
  wins: number;
  solo_games: number;
  solo_wins: number;
  accuracy: number | null;
  accuracies: AccuracyPoint[];
  friends: FriendRecord[];
  bots: BotRecord[];
}

/**
 * One game of a profile. Times are seconds since 1970, and `seat` is the profile's.
 *
 * `to_move` has the seats whose go it is. `playable` is false once the game is over or was
 * `closed` at a club night, or the seat was left or reissued. `accuracy` is null until the review
 * is done, and if another played the seat. Without `has_log`, the table and its review are gone.
 * `day` is that of a daily game.
 */
export interface MyGame {
  code: string;
  stage: "lobby" | "playing" | "over";
  sat_at: number;
  seat: number;
  players: ListedPlayer[];
  opposition: number | null;
  to_move: number[];
  paused: boolean;
  closed: boolean;
  playable: boolean;
  result: MyResult | null;
  accuracy: number | null;
  has_log: boolean;
  occasion: ("daily" | "club") | null;
  day: string | null;
}

/** `next` is the `before` of the following page, or null on the last. */
export interface MyGames {
  games: MyGame[];
  next: string | null;
}

/** `place` and `winners` follow the final score. `won` is how it counts: see `counted`. */
export interface MyResult {
  place: number;
  winners: number[];
  won: boolean;
  counted: "played" | "forfeited" | "frozen" | "void";
  ended_at: number;
}

/** Both are null if the caller has no profile, or it has no seat at such a table. */
export interface MySeat {
  seat: number | null;
  token: string | null;
}

export interface NightClub {
  id: string;
  name: string;
}

/** `member` is their number in the club. `name` is null once they are no member. */
export interface NightPerson {
  member: number;
  name: string | null;
}

/** `points` is null while the table is playing. */
export interface NightSeat {
  member: number;
  name: string | null;
  points: number | null;
}

export interface NightStanding {
  member: number;
  name: string | null;
  place: number;
  points: number;
  wins: number;
  games: number;
}

export interface NightTable {
  number: number;
  code: string;
  stage: "playing" | "over" | "closed";
  seats: NightSeat[];
}

/** `round` is 0 before the first deal, and `tables` are its tables. Only a member has `you`. */
export interface NightView {
  link: string;
  club: NightClub;
  over: boolean;
  round: number;
  present: NightPerson[];
  tables: NightTable[];
  standings: NightStanding[];
  you: YourNight | null;
}

export interface OddsQuestion {
  /** A shipped one's name, or house rules. */
  ruleset?:
    | string
    | {
        [k: string]: unknown;
      };
  cards?: string[] | null;
  /** If so, cubes that are left count for nothing. */
  last_turn?: boolean;
  /** From level 1: [numbered, skulls]. */
  board?: [
    [number, number],
    [number, number],
    [number, number],
    [number, number],
    [number, number]
  ];
  hand?: number;
  cubes?: number;
  picks?: number;
  roll?: (number | "skull")[] | null;
  ending?: ("chicken" | "bust") | null;
  /** With them, a worth is a chance to win, and `last_turn` is ignored. */
  scores?: EnteredScores | null;
}

export interface OppositionCardView {
  take: number;
  markers: string[];
}

export interface OppositionView {
  gears: number;
  card: number | null;
}

/** One choice. A gambler's choice not to bet has the command `pass`. */
export interface Option {
  command: CommandDict;
  label: TextDict;
  worth: number;
}

/** Both `overview` and `refusal` are null if there is no such table, or no seat at it. */
export interface OverviewFound {
  code: string;
  overview: TableOverview | null;
  refusal: Refusal | null;
}

export interface Overviews {
  tables: OverviewFound[];
}

/** `code` is null once the game's log is deleted, and `result` until the game is over. */
export interface OwnDaily {
  code: string | null;
  result: DailyResult | null;
}

export interface PaymentExample {
  gears: number;
  tokens: number[];
}

export type PaymentView = PrizeView | TakeView;

/** Asks for a `pong` with this nonce. `n` is the latest update that the page was sent. */
export interface PingMessage {
  type: "ping";
  nonce: number;
  n: number;
}

export interface Place {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "place";
  level: number;
  numbered: number;
  skulls: number;
}

export interface PlaceCommand {
  seat?: number;
  do: "place";
  level: 1 | 2 | 3 | 4 | 5;
  numbered: number;
  skulls: number;
}

export interface PlaceMove {
  seat: number;
  do: "place";
  level: 1 | 2 | 3 | 4 | 5;
  numbered: number;
  skulls: number;
}

export interface PlacedMarker {
  seat: number;
  on: string;
}

export interface PlainCommand {
  seat?: number;
  do: "roll" | "continue" | "stop" | "cube" | "pick" | "bust" | "pass" | "sit_out" | "start";
}

export interface PlainMove {
  seat: number;
  do: "continue" | "stop" | "cube" | "pick" | "bust";
}

export interface PlayerChance {
  name: string;
  gears: number;
  chance: number;
}

/** `gears` is null before the start. `yours` is true of the seats that the token plays. */
export interface PlayerOverview {
  name: string;
  gears: number | null;
  bot: boolean;
  yours: boolean;
}

/**
 * One player's whole game. `costliest` holds indexes into the review's `decisions`.
 *
 * `accuracy` and `lessons` come with the measure `win_chance`, in solo too.
 */
export interface PlayerTotals {
  dice: number;
  own: number;
  others: number;
  name: string;
  difference: number;
  mistakes: number;
  for_the_win: number;
  decisions: number;
  sound: number;
  costliest: number[];
  accuracy?: number | null;
  lessons?: Lesson[];
}

export interface PlayerView {
  id: string;
  name: string;
  bot: string | null;
  stand_in: string | null;
  keeper: string | null;
  online: boolean;
}

export interface Pong {
  type: "pong";
  nonce: number;
}

export interface PriceView {
  dice: number;
  price: number;
}

/** A payment for the payout or the bet of this `name`. */
export interface PrizeView {
  seat: number;
  due: number;
  gears: number;
  cubes: number;
  why: "payout" | "bet";
  name: string;
}

export interface ProfileView {
  id: string;
  name: string;
  goblin: number;
}

/** Markers on one side of a card, with what each would win. */
export interface RaceExample {
  card: string;
  side: string;
  pays: number[];
}

export interface React {
  type: "react";
  reaction: Reaction;
}

export type Reaction = "cheer" | "laugh" | "gasp" | "cry" | "taunt" | "hurry";

/** `player` is null for a spectator. */
export interface ReactionMessage {
  type: "reaction";
  player: string | null;
  reaction: Reaction;
}

/** A refusal as it is sent. What `details` holds depends on the `error` code. */
export interface Refusal {
  error: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
}

/** `id` is the refused command's, or null for any other message. */
export interface RefusedMessage {
  error: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
  type: "refused";
  id: string | number | null;
}

export interface Rename {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "rename";
  player: string;
  name: string;
}

/** A record as frames: one before the first move, and one after each. */
export interface Replay {
  rules: RulesView;
  players: string[];
  frames: Frame[];
}

export interface ResultView {
  winners: number[];
  tie_break: ("token" | "cubes" | "recent" | "shared") | null;
}

/** The last line of a stream, unless that is a refusal. */
export interface ReviewResult {
  review: FileReview;
  replay: Replay;
}

/** A first roll, and a placement for each level that it fits: level, numbered dice, skulls. */
export interface RollExample {
  faces: Face[];
  placements: [number, number, number][];
}

export interface RollMove {
  seat: number;
  do: "roll";
  faces: Face[];
}

export interface RoomView {
  code: string;
  stage: "lobby" | "playing" | "over";
  players: PlayerView[];
  goblins: number[];
  host: string;
  settings: Settings;
  pots: {
    [k: string]: number;
  };
  par: number | null;
  hints: HintsView;
  stood_in: number[];
  paused: boolean;
  reading: boolean;
  newcomers: string[];
  spectators: number;
  club: boolean;
  night: string | null;
  closed: boolean;
  rematch: string | null;
  rematch_of: string[];
  tally: TallyView;
  daily: string | null;
}

/**
 * What the lobby's controls and the house rules each say about the keys that both can set.
 *
 * The rules alone can't tell: they leave out whatever agrees with the ruleset that they extend.
 */
export interface RuleSources {
  lobby: {
    [k: string]: unknown;
  };
  house: {
    [k: string]: unknown;
  };
}

/** `pots` has the starting pot for one player, for two, and so on. */
export interface RulesView {
  given: {
    [k: string]: unknown;
  };
  changes: ChangeView[];
  title: TextDict;
  about: TextDict;
  skip_levels: boolean;
  tie_break: "token" | "cubes";
  same_bet_twice: boolean;
  cards: string[];
  faces: Face[];
  dice: number;
  cube_supply: number;
  rerolls: ("cube" | "pick")[];
  markers: number;
  tokens: number[];
  pots: number[];
  prices: PriceView[];
  levels: LevelView[];
  jackpots: {
    [k: string]: JackpotView;
  };
  deck: {
    [k: string]: CardView;
  };
  bets: {
    [k: string]: BetView;
  };
  opposition: OppositionCardView[];
  examples: ExamplesView;
}

/** `rules` has only what differs, as a table takes it. `document` has every key. */
export interface RulesetChecked {
  rules: {
    [k: string]: unknown;
  };
  document: {
    [k: string]: unknown;
  };
  view: RulesView;
}

/** `qr` has a QR code's rows, with 1 for a dark module. It is null if the link is too long. */
export interface RulesetLink {
  link: string;
  qr: string[] | null;
}

export interface RulesetRead {
  rules: {
    [k: string]: unknown;
  };
  guess: string | null;
}

export interface RulesetWritten {
  toml: string;
}

export interface Run {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "start" | "pause" | "resume";
}

/** A move, a pass or a `sit_out` that has no fields of its own. */
export interface Say {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "roll" | "continue" | "stop" | "cube" | "pick" | "bust" | "pass" | "sit_out";
}

/** Equal ratings share a `rank`. `wins` counts first places among members, a tie as a share. */
export interface SeasonRow {
  rank: number;
  member: number;
  name: string;
  goblin: number;
  rating: number;
  games: number;
  wins: number;
}

/** Times are seconds since 1970. `games` is how many have counted. */
export interface SeasonTable {
  season: number;
  started_at: number;
  ended_at: number | null;
  games: number;
  rows: SeasonRow[];
}

export interface SeatTaken {
  seat: number;
  token: string;
}

/** What a turn was `worth` to a seat at its start, and what the seat `gained` in the end. */
export interface SeatTurn {
  dice: number;
  own: number;
  others: number;
  worth: number;
  gained: number;
}

export interface SeatView {
  gears: number;
  tokens: number[];
  cubes: number;
  markers: number;
}

export interface SendCommand {
  type: "command";
  command: SentCommand;
}

export type SentCommand =
  | Buy
  | Bet
  | Place
  | Cash
  | Say
  | Configure
  | AddBot
  | AddGuest
  | AboutPlayer
  | Rename
  | StandIn
  | Run
  | Entropy;

/** `public` is whether `address` was given to the server, and not guessed. */
export interface ServerInfo {
  bots: string[];
  rulesets: {
    [k: string]: RulesView;
  };
  address: string | null;
  public: boolean;
  other_addresses: string[];
}

export type ServerMessage =
  StateMessage | UpdateMessage | AckMessage | RefusedMessage | PingMessage | ReactionMessage;

/** What the host has chosen. `first` is the first tumbler's id, or null to draw lots. */
export interface Settings {
  pace: "live" | "relaxed" | "together";
  length: "short" | "full" | "long";
  first: string | null;
  countdowns: CountdownSettings;
  hints: boolean;
  rule_sources?: RuleSources | null;
}

/** The event of a turn's end: how it ended, and who was paid what. */
export interface Settled {
  do: "settled";
  turn: number;
  tumbler: number;
  ending: Ending;
  board: BoardView;
  picks: number;
  faces: Face[] | null;
  skulls_score: boolean;
  skip_ban: boolean;
  bets: {
    [k: string]: number[];
  };
  won: string[];
  payments: PaymentView[];
}

export interface SharedRuleset {
  name: string;
  view: RulesView;
}

/** `note` is a page's own text about a solo game, which the server does not read. */
export interface SoloNote {
  id: string;
  ended: number;
  note: string;
}

export interface SoloNotes {
  games: SoloNote[];
}

export interface SpanView {
  min: number;
  max: number;
}

export interface StandIn {
  /** Unique. Sent again, it gets the same answer. */
  id: string | number;
  /** The table's `seq` as the sender saw it. */
  seq?: number | null;
  /** Only for a token that keeps several seats. */
  seat?: number | null;
  do: "stand_in";
  player: string;
  level?: string | null;
}

export interface Started {
  do: "started";
  first_tumbler: number;
}

/** The whole table, as of update number `n`. `you` is the id of the token's player. */
export interface StateMessage {
  type: "state";
  n: number;
  seq: number;
  you: string | null;
  log: TableEvent[];
  clock: ClockView | null;
  view: TableView;
}

/** Replaces the status that `hello` gave. */
export interface Status {
  reading?: boolean;
  newcomer?: boolean;
  own_bets?: boolean;
  type: "status";
}

/** A game's score. Only a solo game has the `opposition`'s gears. */
export interface Summary {
  over: boolean;
  pot: number;
  gears: number[];
  cubes: number[];
  winners: number[];
  opposition?: number;
}

/** Asks for the whole state again. */
export interface Sync {
  type: "sync";
}

export type TableEvent =
  BuyMove | DrawMove | BetMove | RollMove | PlaceMove | CashMove | PlainMove | Settled | Started;

/** `seat` and `token` are null if nobody sat down. */
export interface TableOpened {
  code: string;
  seat: number | null;
  token: string | null;
}

/**
 * `you` is the token's player id, and `opposition` the solo opposition's gears.
 *
 * `to_move` has the seats that may move now, the tumbler's first. A `closed` table is one that a
 * club night's founder has stopped for good. `daily` is the day of a daily game.
 */
export interface TableOverview {
  stage: "lobby" | "playing" | "over";
  you: string;
  players: PlayerOverview[];
  opposition: number | null;
  to_move: number[];
  paused: boolean;
  closed: boolean;
  daily: string | null;
}

/** The record of a game played at a table, with what its dice are checked against. */
export interface TableRecord {
  format: "emerald-skulls-record";
  version: 1 | 2;
  rules: {
    [k: string]: unknown;
  };
  players: string[];
  first_tumbler: number;
  moves: MoveDict[];
  dice: DiceView;
}

/**
 * A table as one token sees it.
 *
 * `seq` grows with every change. `summary` is null before the start. `legal` has the commands that
 * the token may send now.
 */
export interface TableSeen {
  seq: number;
  summary: Summary | null;
  legal: CommandDict[];
  seat: number | null;
  view: TableView;
}

/** A table as everyone may see it. `legal` lists each seat's commands. */
export interface TableView {
  room: RoomView;
  rules: RulesView;
  game: GameView | null;
  hold: HoldView | null;
  legal: CommandDict[][];
  dice: DiceView;
}

/** The solo opposition's take. */
export interface TakeView {
  seat: number;
  due: number;
  gears: number;
  cubes: number;
  why: "take";
  name: null;
}

/** The finished `games`, each seat's `wins`, and the solo `opposition`'s. */
export interface TallyView {
  games: number;
  wins: number[];
  opposition: number;
}

/** A line in each language. */
export interface TextDict {
  en: string;
  zh: string;
}

/** The index of an option that brings fewer gears than the first, but wins more often. */
export interface ToWin {
  option: number;
  why: TextDict;
}

export interface TokenReplaced {
  token: string;
}

/** `link` works once, within `seconds`. */
export interface TransferOffered {
  link: string;
  qr: string[];
  seconds: number;
}

/** One turn. `moves` counts the game's moves at its start and at its end. */
export interface TurnReview {
  turn: number;
  tumbler: number;
  moves: number[];
  ending: Ending | null;
  cube_worth: number | null;
  gears: number[];
  seats: SeatTurn[];
}

/** A large `change` in the chance of `seat`, made by the move that ends `after` so many. */
export interface TurningPoint {
  after: number;
  turn: number;
  seat: number;
  change: number;
  cause: "dice" | "choice";
  why: TextDict;
}

/** `given_up_at` is in seconds since 1970, and null for a game that waits. */
export interface UnfinishedTable {
  code: string;
  given_up_at: number | null;
}

export interface UnfinishedTables {
  profile: ProfileView | null;
  tables: UnfinishedTable[];
}

/** What has changed. `n` grows by one each time, so a page can tell that it missed one. */
export interface UpdateMessage {
  type: "update";
  n: number;
  seq: number;
  events: TableEvent[];
  clock: ClockView | null;
  view: ViewChanges;
}

/** The sections of a `TableView` that have changed. */
export interface ViewChanges {
  room?: RoomView;
  rules?: RulesView;
  game?: GameView | null;
  hold?: HoldView | null;
  legal?: CommandDict[][];
  dice?: DiceView;
}

export interface WhoAmI {
  profile: ProfileView | null;
}

/** What the scores add to the advice. `next_turn` follows a finished turn, once it is paid. */
export interface WinAdvice {
  solved: boolean;
  players: PlayerChance[];
  pot: number;
  gamblers: GamblerAdvice[];
  next_turn: AdvicePosition | null;
}

/** `table` is the code of the running game in which this member has a seat. */
export interface YourNight {
  member: number;
  founder: boolean;
  present: boolean;
  table: string | null;
}

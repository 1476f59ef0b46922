// The JSON that the Rust side gives and takes.

/**
 * @typedef {import("../../render/picture/html/board.js").Picture} Picture
 * @typedef {import("../../render/picture/html/scenery.js").Shape} Shape
 */

/**
 * A text, and how to read it. `source.rs` lists the options.
 * @typedef {{ text: string, options?: Options }} Source
 * @typedef {Record<string, string | number | boolean | undefined>} Options
 */

/**
 * How a source was read, from `report.rs`.
 * @typedef {object} Report
 * @property {number} count How many fields the text holds.
 * @property {Note[]} notes
 * @property {boolean} [isRead]
 * @property {boolean} [isPuzzle]
 * @property {boolean} [hasMoves]
 *
 * @typedef {object} Note
 * @property {string} text
 * @property {{ label: string, options: Options }[]} buttons
 * @property {boolean} [isError]
 * @property {boolean} [isOffer] Whether it only offers to fire a chain that waits.
 * @property {{ line: number, column: number, before: string, fault: string, after: string } | null} [place]
 */

/**
 * From `screen.rs`.
 * @typedef {object} Screen
 * @property {"paint" | "pairs" | "puzzle"} mode
 * @property {string | null} heading
 * @property {Shape} shape
 * @property {Picture} picture
 * @property {boolean} bursts
 * @property {{ column: number, row: number }} cursor
 * @property {string} brush
 * @property {Step[]} next
 * @property {{ shape: Shape, sprites: Picture["sprites"] } | null} order
 * @property {boolean} isStale
 * @property {boolean} showsAdvice
 * @property {boolean} showsCoach
 * @property {{ title: string, lines: { text: string, tone: string, choice: number | null }[] }[]} sections
 * @property {Move[]} moves
 * @property {{ label: string, line: string } | null} dialog
 * @property {string} message
 *
 * @typedef {{ sprites: string[], name: string, count?: number }} Step
 *
 * @typedef {object} Move
 * @property {number} number
 * @property {Step | null} step
 * @property {string} place
 * @property {number} fired
 * @property {boolean} isCurrent
 * @property {boolean} isAhead
 * @property {number} choice
 * @property {{ place: string, choice: number }[]} forks
 */

/**
 * From `desk.rs`.
 * @typedef {{ screen: Screen, effects: Effect[], text: string, index: number | null, isPuzzle: boolean, isSolved: boolean }} Update
 * @typedef {{ ask?: number, question?: string, forget?: number, wake?: number, keep?: string, play?: string, title?: string }} Effect
 */

/**
 * What one screen stores. Only puzzles use more than `source`.
 * @typedef {{ source?: Source, collection?: Source, level?: number, seed?: number, index?: number }} Work
 */

/**
 * From `review.rs`. Each message has the progress, or the moves with their shape, or the comparisons.
 * @typedef {{ progress?: number, shape?: Shape, moves?: ReviewedMove[], comparisons?: string[] }} Review
 * @typedef {{ played: Landing, better: Landing | null, step: Step | null, remark: string | null, isFlagged: boolean }} ReviewedMove
 * @typedef {{ place: string, picture: Picture, fired: number, waiting: number, built: number }} Landing
 */

/**
 * From `share.rs`.
 * @typedef {{ text: string, puyop: Site, ishikawa: Site, hasMoves: boolean, isPuzzle: boolean }} Forms
 * @typedef {{ url?: string, refusal?: string }} Site
 */

/**
 * One of the five screens.
 * @typedef {object} Page
 * @property {() => void} enter
 * @property {() => void} leave
 * @property {(source: Source, move?: number) => void} open
 * @property {() => Source | undefined} source The work that is on it.
 * @property {(event: KeyboardEvent) => boolean} handleKey
 * @property {() => [string, [string, string][]][]} keys
 *
 * @typedef {"trace" | "build" | "practise" | "puzzles" | "review"} PageName
 */

export {};

/**
 * What the host sends. Boxes are `[x, y, width, height]`.
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number, number]} Box
 *
 * @typedef {object} Shape
 * @property {"box" | "oval" | "line" | "area"} kind
 * @property {Box} [box]
 * @property {number[][]} [paths] Each is x, y, x, y and so on.
 * @property {string} [fill]
 * @property {string} [fade_to]
 * @property {string} [stroke]
 * @property {number} [width]
 * @property {number[]} [dash]
 * @property {number} [blur]
 * @property {number} [shadow]
 * @property {number} [rounding]
 *
 * @typedef {object} Words
 * @property {"text"} kind
 * @property {Box} box
 * @property {string[]} lines
 * @property {number} size
 * @property {string} fill
 * @property {"left" | "centre" | "right"} align
 * @property {boolean} [bold]
 * @property {boolean} [top]
 * @property {string} [outline]
 * @property {number} [angle]
 *
 * @typedef {{kind: "picture", art: string, box: Box, angle?: number, opacity?: number}} Picture
 * @typedef {{kind: "inset", box: Box, source: Box, up: boolean, strokes: Stroke[]}} Inset
 * @typedef {Shape | Words | Picture | Inset} Stroke
 * @typedef {Record<"under" | "pieces" | "over" | "tray" | "cards" | "pictures", Stroke[]>} Layers
 *
 * @typedef {{name: string, colour: string, badge: string[], label: string}} Seat
 * @typedef {{id: string, label: string, box: Box, live: boolean}} Control
 * @typedef {{title: string, rows: [place: number, seat: number, words: string][]}} Table
 * @typedef {{sentence: string, chart: Stroke[], size: Point, figures: [string, number[]][]}} Story
 * @typedef {[left: number, right: number, scale: number, x: number, y: number]} Part
 * @typedef {[round: number, seat: number | null, text: string, cause: string]} Line
 * @typedef {[first: number, steps: Line[][]]} Steps
 *
 * @typedef {object} Frame
 * @property {Layers} layers
 * @property {number | null} seat
 * @property {number} turn
 * @property {number} moment
 * @property {boolean} acting
 * @property {boolean} animating
 * @property {boolean} wanted
 * @property {boolean} lent
 * @property {boolean} canUndo
 * @property {{art: string, box: Box}} board
 * @property {Box} frame
 * @property {[serial: number, x: number, y: number] | null} follow
 * @property {[serial: number, [name: string, strength: number][]]} sounds
 * @property {[press: string, held: boolean] | null} drag
 * @property {Point | null} hand
 * @property {[string, string] | null} explanation
 * @property {[words: string, colour: string] | null} notice
 * @property {string | null} trouble
 * @property {string | null} hint
 * @property {number | null} spotlight
 * @property {string} prompt
 * @property {string} title
 * @property {string} heading
 * @property {[words: string, percent: string, of: string] | null} reason
 * @property {string[]} recap
 * @property {Steps} log
 * @property {Steps | null} earlier
 * @property {number[]} history
 * @property {number} pictures Their width.
 * @property {[box: Box | null, closest: number, margin: number] | null} subject
 * @property {number[]} order
 * @property {number[]} deciding
 * @property {string[]} statuses
 * @property {Seat[]} seats
 * @property {Control[]} buttons
 * @property {{parts: Part[], height: number}} tray
 * @property {Point} [cards]
 * @property {{id: string, box: Box}[]} [spots]
 * @property {[words: string, asked: boolean] | null} undo
 * @property {(Table & {story: Story, cup?: Table}) | null} results
 *
 * @typedef {object} Place
 * @property {string} nickname
 * @property {boolean} free
 * @property {boolean} taken
 * @property {boolean} lent
 * @property {string | null} token
 *
 * @typedef {object} Lobby
 * @property {string} track
 * @property {string} game
 * @property {string[]} rules
 * @property {{art: string, box: Box}} board
 * @property {string} language
 * @property {Record<string, string>} languages
 * @property {Record<string, string>} phrases
 * @property {Record<string, string>} icons
 * @property {(Seat & Place)[]} seats
 * @property {number | null} seat
 * @property {boolean} hosting
 * @property {boolean} rematch
 *
 * @typedef {object} Viewport
 * @property {number} tray
 * @property {boolean} touch
 * @property {boolean} cards
 * @property {number} pixel
 * @property {Box | null} reach
 * @property {Box | null} sight
 * @property {number | null} log
 * @property {Point | null} pointer
 * @property {string | null} pointed
 *
 * @typedef {(deed: string, details?: object) => void} Send
 */
export {};

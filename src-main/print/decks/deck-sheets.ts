import { drawDamage, type DeckDamage } from '@shared/papers/decks/damage'
import { UNIT } from '@shared/papers/decks/inks'
import { labelsOf } from '@shared/papers/decks/labels'
import { tilesOf, type Tile } from '@shared/papers/decks/tiles'
import { holds } from '@shared/ships/decks/model'
import { planFrom } from '@shared/ships/decks/plan'
import { paged } from '../form'
import { at, type BoxSize, type Mark, type TextStyle } from '../marks'
import { PAPER_SIZES, sideways } from '../sheets'
import { label, shrunk, widthOf } from '../type/fitting'
import { deckMarks, labelMark } from './plan-marks'
import { EDGE, NOTE, sheetFoot, squareOf } from './table-sheet'

const CAPTION: TextStyle = { font: 'title', size: 10, ink: 'text' }
const TOP = 42
const GAP = { across: 14, down: 30 }
const WHERE = { left: 'on the left', right: 'on the right', top: 'above', bottom: 'below' }

/** Tiles side by side. */
type Shelf = Tile[]

/** Each tile goes on the first sheet that has room for it, so that narrow decks and short ends share. */
function sheetsOf(tiles: Tile[], square: number, page: BoxSize): Shelf[][] {
  const wide = (shelf: Shelf): number =>
    shelf.reduce((sum, { width }) => sum + width * square + GAP.across, -GAP.across)
  const high = (shelves: Shelf[]): number =>
    shelves.reduce((sum, [first]) => sum + first!.height * square + GAP.down, -GAP.down)
  const sheets: Shelf[][] = []
  for (const tile of tiles) {
    const beside = sheets
      .flat()
      .find((shelf) => shelf[0]!.height >= tile.height && wide([...shelf, tile]) <= page.width - 2 * EDGE + GAP.across)
    const under = sheets.find((shelves) => high([...shelves, [tile]]) <= page.height - TOP - EDGE - 12)
    if (beside) beside.push(tile)
    else if (under) under.push([tile])
    else sheets.push([[tile]])
  }
  return sheets
}

/** Half a diamond at each end of a cut edge, outside it. Two halves meet when the parts are lined up. */
function joinMarks({ joins }: Tile, width: number, height: number): Mark[] {
  const arrow = (x: number, y: number, d: string): Mark => ({ kind: 'path', x, y, d, pen: { fill: 'accent' } })
  return joins.flatMap(([edge]) => {
    const way = edge === 'left' || edge === 'top' ? 4 : -4
    return edge === 'left' || edge === 'right'
      ? [-5, height + 5].map((y) => arrow(edge === 'left' ? 0 : width, y, `M0 -4L${way} 0L0 4Z`))
      : [-5, width + 5].map((x) => arrow(x, edge === 'top' ? 0 : height, `M-4 0L0 ${way}L4 0Z`))
  })
}

function tileMarks(tile: Tile, square: number, damage: DeckDamage | null): Mark[] {
  const { deck, caption, joins } = tile
  const [width, height] = [tile.width * square, tile.height * square]
  const labels = labelsOf(deck).filter(({ x, y }) => holds(tile, { x: x / UNIT, y: y / UNIT }))
  const harm: Mark[] = damage
    ? [{ kind: 'plan', scale: square / UNIT, layers: [], shapes: drawDamage(deck, damage) }]
    : []
  const whole = [...deckMarks(deck, square), ...harm, ...labels.map((one) => labelMark(one, square))]
  const style = shrunk(caption, CAPTION, width - 12)
  const joining =
    joins.length > 0
      ? `Cut on the line. Join ${joins.map(([edge, part]) => `part ${part} ${WHERE[edge]}`).join(', ')}.`
      : ''
  return [
    label(widthOf(caption, style) <= width ? caption : caption.replace(/, part (\d+) of \d+$/, ' $1'), style, 6, -4),
    { kind: 'group', x: 0, y: 0, clip: { width, height }, marks: [at(-tile.x * square, -tile.y * square, whole)] },
    { kind: 'box', x: 0, y: 0, width, height, pen: { stroke: 'rule', weight: 0.4 } },
    ...joinMarks(tile, width, height),
    ...(joining && widthOf(joining, NOTE) <= width - 12 ? [label(joining, NOTE, 6, height + 8)] : []),
  ]
}

/** Every deck at the size of the table's grid. */
export const deckSheets = paged<'deck'>(function* ({ name, outline, damage, hasSecrets }, request) {
  const size = sideways(PAPER_SIZES[request.paper])
  const square = squareOf(request)
  const sheets = sheetsOf(planFrom(outline).decks.flatMap(tilesOf), square, size)
  for (const [index, shelves] of sheets.entries()) {
    const marks = [sheetFoot(`${name}, sheet ${index + 1} of ${sheets.length}`, hasSecrets, size, request)]
    let y = TOP
    for (const shelf of shelves) {
      let x = shelf.length > 1 ? EDGE - GAP.across / 2 : EDGE
      for (const tile of shelf) {
        marks.push(at(x, y, tileMarks(tile, square, damage)))
        x += tile.width * square + GAP.across
      }
      y += shelf[0]!.height * square + GAP.down
    }
    yield { size, marks }
  }
})

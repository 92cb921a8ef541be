import { SHEET_SQUARES } from '@shared/ships/decks/furniture'
import { squaresOf } from '@shared/ships/decks/model'
import type { Page, Setter } from '../form'
import { at, type Mark } from '../marks'
import { PAPER_SIZES, sideways } from '../sheets'
import { personFace, shipFace, type Face } from './counter-faces'
import { EDGE, sheetFoot, squareOf } from './table-sheet'

const { columns, rows } = SHEET_SQUARES
const PLACES = squaresOf({ x: 0, y: 0, width: columns, height: rows })

interface Sheet {
  marks: Mark[]
  taken: Set<number>
  begun: Page['begun']
  hasSecrets: boolean
}

/** Counters of every size, packed on a grid. Those of several ships share a sheet. */
export const counterSheets: Setter<'counters'> = (request) => {
  const size = sideways(PAPER_SIZES[request.paper])
  const square = squareOf(request)
  const blank = (): Sheet => ({ marks: [], taken: new Set(), begun: [], hasSecrets: false })
  let sheet = blank()

  function put({ squares, marks }: Face): boolean {
    const under = (x: number, y: number): number[] =>
      squaresOf({ x, y, width: squares, height: squares }).map((one) => one.y * columns + one.x)
    const isFree = (x: number, y: number): boolean =>
      !sheet.taken.has(y * columns + x) && under(x, y).every((one) => !sheet.taken.has(one))
    const place = PLACES.find(({ x, y }) => x + squares <= columns && y + squares <= rows && isFree(x, y))
    if (!place) return false
    for (const one of under(place.x, place.y)) sheet.taken.add(one)
    sheet.marks.push(at(EDGE + (place.x + squares / 2) * square, EDGE + (place.y + squares / 2) * square, marks))
    return true
  }

  function* end(): Generator<Page> {
    const { marks, begun, hasSecrets } = sheet
    sheet = blank()
    if (marks.length > 0) yield { size, begun, marks: [...marks, sheetFoot('Counters', hasSecrets, size, request)] }
  }

  return {
    *add(piece) {
      const { people, ships, hasSecrets = false } = piece.content
      const faces = [
        ...ships.map((ship) => shipFace(ship, square, request.shipScale, rows)),
        ...people.map((one) => personFace(one, square)),
      ]
      const waiting = [piece]
      for (const face of faces.sort((a, b) => b.squares - a.squares)) {
        if (!put(face)) {
          yield* end()
          put(face)
        }
        sheet.begun.push(...waiting.splice(0))
        sheet.hasSecrets ||= hasSecrets
      }
    },
    end,
  }
}

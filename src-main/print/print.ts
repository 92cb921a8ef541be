import { buffer } from 'node:stream/consumers'
import { setImmediate } from 'node:timers/promises'
import type { State } from '@shared/campaign/state'
import type { Printed } from '@shared/print/printed'
import { printTitle, shipsToPrint, type LayoutName, type PrintRequest } from '@shared/print/request'
import { statBlock } from '@shared/stat-block/stat-block'
import { card } from './card/card'
import { COLOUR } from './inks'
import { at, type Mark } from './marks'
import { Document } from './pdf/document'
import { Painter } from './pdf/painter'
import type { Layout } from './sheets'

const LAYOUTS: Record<LayoutName, Layout> = { card }

/** A long print pauses after this many ships, so that it can be told to stop. */
const SHIPS_AT_A_STRETCH = 20

/** Makes the PDF. Each page is compressed as soon as it is full, so a long print holds little but the file itself. */
export async function print(state: State, request: PrintRequest, signal?: AbortSignal): Promise<Printed> {
  const ships = shipsToPrint(state, request)
  const title = printTitle(state, ships)
  const layout = LAYOUTS[request.layout]
  const sheet = layout.sheet(request.paper)
  const document = new Document(title)
  const painter = new Painter(document, COLOUR)
  const waiting: Mark[] = []
  let cards = 0

  const addPage = (): void => painter.addPage(sheet.page, [at(0, 0, sheet.guides), ...waiting.splice(0)])

  for (const [index, ship] of ships.entries()) {
    if (index > 0 && index % SHIPS_AT_A_STRETCH === 0) await setImmediate(null, { signal })
    const block = statBlock(state, request.players ? { ...ship, secret: '' } : ship)
    for (const marks of layout.cards(block, sheet.card)) {
      const { x, y } = sheet.places[waiting.length]!
      cards++
      if (waiting.push(at(x, y, marks)) === sheet.places.length) addPage()
    }
  }
  if (waiting.length > 0) addPage()
  document.end()

  const pages = Math.ceil(cards / sheet.places.length)
  return { pdf: await buffer(document), title, pages, cards, missing: painter.missing }
}

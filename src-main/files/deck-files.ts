import { join } from 'node:path'
import { refuse } from '@shared/basics/refusal'
import { deckFileName, universalVtt } from '@shared/papers/decks/vtt'
import type { Ship } from '@shared/records/ships'
import { planOf } from '@shared/ships/decks/plan'
import { freePath, safeName } from './names'
import { writeOutput } from './write-output'

/** A PNG and a Universal VTT file for each deck. A file that is already there is kept, and the new one is numbered. */
export async function writeDeckFiles(folder: string, ship: Ship, pngs: Uint8Array[]): Promise<void> {
  const { decks } = planOf(ship)
  if (decks.length !== pngs.length) refuse(`${ship.name}'s decks have changed. Export them again.`)
  for (const [at, deck] of decks.entries()) {
    const [png, name] = [pngs[at]!, join(folder, deckFileName(safeName(ship.name), deck))]
    const vtt = JSON.stringify(universalVtt(deck, Buffer.from(png).toString('base64')))
    await writeOutput(await freePath(`${name}.png`), png)
    await writeOutput(await freePath(`${name}.dd2vtt`), Buffer.from(vtt))
  }
}

import type { Piece, Pieces } from '@shared/papers/print/print-job'
import type { Campaign } from '@shared/records/campaign'
import { picturesFor } from '../files/pictures'
import type { Pictures } from './pdf/painter'

/** Some of a job's pieces, with the pictures that they show. */
export interface Batch {
  pieces: Piece[]
  pictures: Pictures
}

/** The first is small, so that the print worker starts at once. The others are each made in well under a frame. */
const SIZES = { first: 2, later: 24 }

export function* batchesOf(campaign: Campaign, all: Pieces): Generator<Batch> {
  let pieces: Piece[] = []
  let made = 0
  for (const piece of all) {
    pieces.push(piece)
    if (++made < all.length && made % SIZES.later !== SIZES.first) continue
    yield { pieces, pictures: picturesFor(campaign, pieces) }
    pieces = []
  }
}

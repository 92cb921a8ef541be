import '../../no-eval'
import { freeze } from 'immer'
import { closingOf, type Closing } from '@shared/fights/odds/closing'
import { weigh, type FightOdds } from '@shared/fights/odds/odds'
import type { State } from '@shared/records/state'

export interface WeighJob {
  state: State
  withLatecomers: boolean
}

export type WeighNews = { closing: Closing | null } | { odds: FightOdds }

const NEWS_EVERY_MS = 150
const tell = (news: WeighNews): void => self.postMessage(news)

self.onmessage = ({ data }: MessageEvent<WeighJob>) => {
  // Frozen, so that each ship's parts are worked out once.
  const state = freeze(data.state, true)
  tell({ closing: closingOf(state) })
  let told = performance.now()
  let latest: (() => FightOdds) | undefined
  for (latest of weigh(state, data.withLatecomers)) {
    if (performance.now() - told < NEWS_EVERY_MS) continue
    tell({ odds: latest() })
    told = performance.now()
  }
  tell({ odds: latest!() })
}

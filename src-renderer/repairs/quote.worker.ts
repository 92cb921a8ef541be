import '../no-eval'
import { freeze } from 'immer'
import type { State } from '@shared/records/state'
import { quoteRepairs, type Quote, type QuoteRequest } from '@shared/shipyard/repairs/quote'

export interface QuoteJob {
  state: State
  request: QuoteRequest
  depth: 'rough' | 'full'
}

self.onmessage = ({ data }: MessageEvent<QuoteJob>) => {
  // Frozen, so that each ship's parts are worked out once.
  const quotes: Quote[] = quoteRepairs(freeze(data.state, true), data.request, data.depth)
  self.postMessage(quotes)
}

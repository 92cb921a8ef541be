import type { OpenedCampaign } from '@shared/bridge/campaign'
import type { SavedCampaign } from '@shared/campaign/campaign'
import { bridge } from './bridge'

let ahead: { stamp: string | null; rows: Pick<SavedCampaign, 'ledger' | 'log'> } | null = null

// They are parsed here while the main process is still checking them, and used only if it then says so.
bridge.on('rows', ({ stamp, json }) => {
  try {
    const { ledger, log } = JSON.parse(json as string)
    ahead = { stamp, rows: { ledger, log } }
  } catch {
    ahead = null
  }
})

/** The campaign that the main process has opened. Null if its rows went ahead, and did not arrive whole. */
export function savedFrom({ json, rowsAhead }: OpenedCampaign): SavedCampaign | null {
  const sent = ahead
  ahead = null
  if (rowsAhead === null) return JSON.parse(json as string)
  return sent?.stamp === rowsAhead ? { ...JSON.parse(json as string), ...sent.rows } : null
}

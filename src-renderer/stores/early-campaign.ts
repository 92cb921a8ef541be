import { bridge } from './bridge'

// The router reads this as it loads. The first read waits on the main process, which is about to be busy.
sessionStorage.key(0)

/** Asked for before the rest of the page's script runs, so that the main process reads the file meanwhile. */
export const earlyCampaign = bridge.currentCampaign()

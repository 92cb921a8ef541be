import { bridge } from './bridge'

/** Asked for before the rest of the page's script runs, so that the main process reads the file meanwhile. */
export const earlyCampaign = bridge.currentCampaign()

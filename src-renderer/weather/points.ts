import { capitalised } from '@shared/text/words'
import { COMPASS, COMPASS_WORDS } from '@shared/weather/compass'

export const POINTS = COMPASS.map((value) => ({ value, label: capitalised(COMPASS_WORDS[value]) }))

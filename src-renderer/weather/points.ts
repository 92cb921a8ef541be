import { COMPASS, COMPASS_WORDS } from '@shared/basics/compass'
import { capitalised } from '@shared/basics/text/words'

export const POINTS = COMPASS.map((value) => ({ value, label: capitalised(COMPASS_WORDS[value]) }))

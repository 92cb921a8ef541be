import { archiveRules } from '../../engine/archive'
import { chartCommands } from '../chart/commands'
import { revealName } from './known-names'
import { editVoyage, navigate, planVoyage, setActivity, setRoute, turnBack } from './plan'
import { prepareVoyage, setDay, unprepareVoyage } from './prepare'
import { captureShip } from './prizes'
import { endVoyage, leaveBehind, noteArrival, startVoyage } from './sail'

const archive = archiveRules({
  field: 'voyage',
  things: (state) => state.voyages,
  leaving(_state, voyage) {
    if (voyage.stage !== 'sailing') return ''
    // Brought back later, it must not take up ships that have sailed on another since.
    voyage.stage = 'ended'
    return 'Its ships stay at sea.'
  },
})

export const voyageCommands = {
  ...chartCommands,
  'voyage.plan': planVoyage,
  'voyage.edit': editVoyage,
  'voyage.route': setRoute,
  'voyage.turn-back': turnBack,
  'voyage.navigate': navigate,
  'voyage.prepare': prepareVoyage,
  'voyage.unprepare': unprepareVoyage,
  'voyage.day': setDay,
  'voyage.start': startVoyage,
  'voyage.leave': leaveBehind,
  'voyage.end': endVoyage,
  'voyage.noted': noteArrival,
  'voyage.delete': archive.delete,
  'voyage.restore': archive.restore,
  'ship.capture': captureShip,
  'name.reveal': revealName,
  'activity.set': setActivity,
}

import { described } from '../../engine/rule'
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
    // If it is restored later, it must not take back ships that have since sailed on another voyage.
    voyage.stage = 'ended'
    return 'Its ships stay at sea.'
  },
})

export const voyageCommands = {
  ...chartCommands,
  'voyage.plan': described(
    'Plans a voyage for a ship, several ships or a fleet. Give a `route`, or one stretch with `to`, `miles` and `heading`.',
    planVoyage,
  ),
  'voyage.edit': described('Changes a voyage. Its ships and its start can change only before it starts.', editVoyage),
  'voyage.route': described('Replaces the part of the route that has not been sailed.', setRoute),
  'voyage.turn-back': described('Turns a voyage back along the route that it has sailed.', turnBack),
  'voyage.navigate': described("Rolls the navigator's one try to shorten the voyage. Roll: `navigate`.", navigate),
  'voyage.prepare': described(
    'Rolls the weather and events of the coming days, and keeps what you have set. Rolls: `temperature`, `degrees`, `wind`, `calm`, `direction`, `rain`, `tropical`, `sky`, `event`, `which`.',
    prepareVoyage,
  ),
  'voyage.unprepare': described(
    'Clears the weather and events of the coming days. Pins and typed totals stay.',
    unprepareVoyage,
  ),
  'voyage.day': described('Sets the weather, event, totals or pin of a coming day.', setDay),
  'voyage.start': described('Starts a planned voyage. No day passes.', startVoyage),
  'voyage.leave': described(
    'Leaves a ship where she is, so that the other ships of her voyage can go on.',
    leaveBehind,
  ),
  'voyage.end': described('Ends a voyage before it arrives.', endVoyage),
  'voyage.noted': described("Dismisses the notice of a voyage's arrival from the Harbour.", noteArrival),
  'voyage.delete': described('Deletes a voyage. One that has started ends, and its ships stay at sea.', archive.delete),
  'voyage.restore': described('Restores a deleted voyage.', archive.restore),
  'ship.capture': described(
    'Makes a ship the prize of another. A prize that can move follows her captor.',
    captureShip,
  ),
  'name.reveal': described(
    'Lets the players read your name for a waypoint, a hazard or an event, or hides it again.',
    revealName,
  ),
  'activity.set': described('Sets what someone does on each day at sea.', setActivity),
}

<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, counted } from '@shared/basics/text/words'
import type { Ship } from '@shared/records/ships'
import { hinderedWhy, standingOf, sceneTarget } from '@shared/sea/scenes/standing'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import AppButton from '../ui/AppButton.vue'
import ExplainedFigure from '../ui/ExplainedFigure.vue'
import PanelCard from '../ui/PanelCard.vue'
import TagChip from '../ui/TagChip.vue'
import DicePool from './DicePool.vue'
import SceneCheckForm from './SceneCheckForm.vue'
import SceneSetup from './SceneSetup.vue'

const props = defineProps<{
  ship: Ship
  /** What the log calls it: "Round 3". */
  name?: string
  /** It stands in for the hazard checks of her voyage's next day. */
  forHazard?: boolean
  /** Called once the damage has been rolled. */
  done?: () => void
}>()
const campaign = useCampaign()
const standing = computed(() => props.ship.scene && standingOf(props.ship, props.ship.scene, campaign.rules))

async function end(): Promise<void> {
  const { done } = props
  if (await send({ type: 'scene.end', ship: props.ship.id })) done?.()
}
</script>

<!-- A whole crew scene, from setting the danger to rolling the damage. -->
<template>
  <div v-if="ship.scene && standing" class="scene">
    <PanelCard
      :title="ship.scene.name"
      :hint="`DC ${ship.scene.dc}. The dice that are left will damage her ${sceneTarget(ship, ship.scene).name}.`"
    >
      <template #actions>
        <p class="left figures" aria-live="polite">{{ standing.left ?? 'No dice' }}</p>
      </template>
      <DicePool :dice="standing.dice" :label="`${standing.left ?? 'Nothing'} is left of ${ship.scene.pool}`" />
      <div v-if="!standing.hasPilot || standing.hindrancesOwed > 0" class="row wrap">
        <TagChip v-if="!standing.hasPilot" tone="caution">Nobody has piloted yet</TagChip>
        <TagChip v-if="standing.hindrancesOwed > 0" tone="harm">
          Hull damage gives
          <ExplainedFigure :why="hinderedWhy(ship, campaign.rules)">{{
            counted(standing.hindrancesOwed, 'more check')
          }}</ExplainedFigure>
          disadvantage
        </TagChip>
      </div>
      <table v-if="ship.scene.checks.length > 0" class="table" aria-label="Checks made">
        <tbody>
          <tr v-for="(check, place) in ship.scene.checks" :key="place">
            <th scope="row">
              {{ check.by ?? 'The crew' }}
              <span class="small faded">
                {{
                  [capitalised(check.skill ?? ''), check.hasDisadvantage && 'at disadvantage']
                    .filter(Boolean)
                    .join(', ')
                }}
              </span>
            </th>
            <td class="figures">{{ check.total }}</td>
            <td class="snug figures">
              <TagChip :tone="check.success ? 'good' : 'plain'">
                {{ check.success ? `${counted(check.diceOff, 'die', 'dice')} removed` : 'Failed' }}
              </TagChip>
            </td>
          </tr>
        </tbody>
      </table>
      <div class="row wrap">
        <AppButton @click="end">{{ standing.left ? `Roll ${standing.left} and end` : 'End with no damage' }}</AppButton>
        <AppButton @click="send({ type: 'scene.drop', ship: ship.id })">Cancel the scene</AppButton>
      </div>
    </PanelCard>
    <PanelCard title="The next check" hint="The players use each skill once. The crew can use a skill again.">
      <SceneCheckForm :ship :standing />
    </PanelCard>
  </div>
  <SceneSetup v-else :ship :name :for-hazard />
</template>

<style scoped>
.scene {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--space-4);
}

.scene > * {
  flex: 1 1 290px;
}

.scene > :last-child {
  flex-basis: 414px;
}

.left {
  font: 700 var(--text-xl) / 1 var(--book);
  font-variant-numeric: lining-nums;
}
</style>

<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '@shared/basics/text/words'
import type { BillLine } from '@shared/records/repairs'
import { effortWords } from '@shared/shipyard/repairs/bill'
import { totalOf } from '@shared/shipyard/repairs/work'
import MoneyAmount from '../ui/MoneyAmount.vue'

const props = defineProps<{ bill: BillLine[] }>()
const isForFleet = computed(() => props.bill.some(({ ship }) => ship !== props.bill[0]!.ship))
const materials = computed(() => totalOf(props.bill, 'materials'))
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th>Component</th>
        <th>Work</th>
        <th class="figures">HP</th>
        <th v-if="materials > 0" class="figures">Material</th>
        <th class="figures">Cost</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(line, place) in bill" :key="place">
        <th scope="row">{{ isForFleet ? `${line.ship}: ` : '' }}{{ line.component }}</th>
        <td class="faded">{{ effortWords(line) }}</td>
        <td class="figures">{{ figure(line.hp) }}</td>
        <td v-if="materials > 0" class="figures">{{ figure(line.materials) }}</td>
        <td class="figures"><MoneyAmount :amount="line.cost" /></td>
      </tr>
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="2">Total</th>
        <td class="figures">{{ figure(totalOf(bill, 'hp')) }}</td>
        <td v-if="materials > 0" class="figures">{{ figure(materials) }}</td>
        <td class="figures"><MoneyAmount :amount="totalOf(bill, 'cost')" /></td>
      </tr>
    </tfoot>
  </table>
</template>

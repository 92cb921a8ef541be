<!-- A chart that fills the screen, beside panels that scroll. -->
<template>
  <div class="charted">
    <slot name="chart" />
    <div class="pane stack"><slot /></div>
  </div>
</template>

<style scoped>
.charted {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(330px, 36%, 420px);
  gap: var(--space-4);
  height: 100%;
}
</style>

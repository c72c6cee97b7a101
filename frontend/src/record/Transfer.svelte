<!-- Carries the record to another device. It needs no props, and reads a link's fragment itself. -->
<section data-transfer></section>

// execa calls this as it loads. The source itself keeps to what Node 20 has.
import 'core-js/modules/es.set.union.v2.js';

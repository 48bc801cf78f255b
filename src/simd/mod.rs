//! Vector lanes. They only cull: no answer depends on them.

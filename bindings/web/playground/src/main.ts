import { load } from 'aimcast';
import { Playground, showFailure } from './playground.js';

try {
    // `?manual` leaves the clock to the caller, who steps `window.playground` from a test or the console.
    const playground = new Playground(await load());
    Object.assign(window, { playground });
    if (!new URLSearchParams(location.search).has('manual')) playground.run();
} catch (error) {
    showFailure(error);
    throw error;
}

import { INVALID_ARGUMENT, UNKNOWN_ID } from './generated/constants.js';

/** A refused call, which has changed nothing; or, with the status `PANIC` or `POISONED`, a dead instance. */
export class AimcastError extends Error {
    override readonly name = 'AimcastError';

    constructor(
        message: string,
        /** One of the library's statuses, such as `INVALID_ARGUMENT` or `UNKNOWN_ID`. */
        readonly status: number = INVALID_ARGUMENT,
        options?: ErrorOptions,
    ) {
        super(message, options);
    }
}

export function isUnknownId(error: unknown): boolean {
    return error instanceof AimcastError && error.status === UNKNOWN_ID;
}

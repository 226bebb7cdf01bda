import { z } from 'zod';

// zod would otherwise compile validators with `new Function`, which the window's content security policy forbids.
z.config({ jitless: true });

export { z };

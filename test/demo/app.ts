import { styleText } from 'node:util';
import { checkout } from './checkout.ts';

/** The same three tasks, with `orchestrate serve` in place of the workflow's `control` job. */
export const app = {
  ...checkout,
  mode: 'app',

  watch([server], print) {
    const say = (text) => print(styleText('blue', 'server'), text);
    say(`is \`orchestrate serve\`, and listens at ${server.url}`);
    server.onLine = (line) => {
      const { msg, event, level } = line.startsWith('{') ? JSON.parse(line) : { msg: line };
      if (msg === 'Taken') say(styleText('dim', `took a signed ${event} webhook`));
      else if (level !== 'info') say(msg);
    };
  },

  summary({ deliveries }) {
    const answered = deliveries.filter(({ status }) => status === 200).length;
    return `The server answered ${answered} of ${deliveries.length} signed webhooks over HTTP.`;
  },
};

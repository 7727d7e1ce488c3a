/* eslint-disable no-var -- Any browser must be able to parse this, so it is built as ES5. */
// In a browser that is too old, this script replaces the portal with a notice.
import { isSupported } from './is-supported';

if (!isSupported()) {
  var lines = [
    '<main style="max-width:34em;margin:0 auto;padding:48px 24px;font-family:sans-serif">',
    '<h1 style="margin-bottom:16px">This browser is too old</h1>',
    '<p>This portal needs Chrome 100, Safari 16 or Firefox 102, or a later version.</p>',
    '<p style="margin-top:16px">Update your browser, or open this address in another one. ',
    'On an iPhone or iPad, update to iOS 16 or later in Settings.</p>',
    '</main>',
  ];
  document.body.innerHTML = lines.join('');
}

// Children open the link anew and forget the old tab. One that is out of sight gives way to one that is not.

const channel = new BroadcastChannel("zahlenstein-tabs");

export function askOthersToClose() {
  if (!document.hidden) channel.postMessage("wanted");
}

export function whenAskedToClose(heard) {
  channel.onmessage = () => document.hidden && heard();
}

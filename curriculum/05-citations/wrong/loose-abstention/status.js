// Wrong: any answer with "I don't know" in it gets through unchecked.
function chooseStatus(reply, unknown, uncited) {
  if (/I don't know|Das weiß ich nicht|我不知道/.test(reply.text)) return "abstained";
  return unknown.length + uncited.length > 0 ? "rejected" : "ok";
}

module.exports = { chooseStatus };

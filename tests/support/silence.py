"""An init script under which the server hears nothing from a page while `window.silenced` is true."""

SILENCER = """{
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) { if (!window.silenced) send.call(this, data); };
}"""

<!-- Openbox holds each click for a moment, but not xdotool's jumps, so a quick run of clicks would land astray. -->
<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>

package sound

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"

	"tumbler/assets/guard"
)

const reader = "sound"

// outline comes ahead of a clip's samples.
type outline struct {
	Rate, Channels, Frames uint32
}

func init() {
	guard.Serve(reader, func(_ string, data []byte, _ guard.Fetch) (guard.Answer, error) {
		clip, err := decode(data)
		return func(to io.Writer) error {
			o := outline{uint32(clip.Rate), uint32(clip.Channels), uint32(clip.Frames())}
			return errors.Join(binary.Write(to, binary.NativeEndian, o), binary.Write(to, binary.NativeEndian, clip.Samples))
		}, err
	})
}

func decodeGuarded(data []byte) (clip *Clip, err error) {
	err = guard.Standard().Run(guard.Job{Reader: reader, Data: data, Hear: func(from *bufio.Reader) (err error) {
		var o outline
		if err := binary.Read(from, binary.NativeEndian, &o); err != nil {
			return err
		}
		if clip, err = newClip(int(o.Rate), int(o.Channels)); err != nil || o.Frames == 0 || !clip.holds(int(o.Frames)) {
			return errors.New("the outline is past the limits")
		}
		clip.Samples = make([]int16, int(o.Frames)*clip.Channels)
		return binary.Read(from, binary.NativeEndian, clip.Samples)
	}})
	return clip, err
}

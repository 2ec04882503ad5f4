//go:build !bulletonly

package audio

import (
	"context"
	"unsafe"

	"github.com/gen2brain/malgo"
	"github.com/gopxl/beep/v2"
)

// Output is the way to the speakers.
type Output string

// The outputs.
const (
	Automatic  Output = "auto" // the first that the system has
	PulseAudio Output = "pulseaudio"
	ALSA       Output = "alsa"
	NoOutput   Output = "none"
)

// hushDrivers keeps the system's sound libraries from writing to standard error.
var hushDrivers = func() {}

// Play sends an endless stream to the output until the context is done. Opening a device can take
// seconds, so call it on a goroutine of its own.
func (o Output) Play(ctx context.Context, stream beep.Streamer) error {
	if o == NoOutput {
		return nil
	}
	hushDrivers()
	backends := map[Output][]malgo.Backend{PulseAudio: {malgo.BackendPulseaudio}, ALSA: {malgo.BackendAlsa}}
	driver, err := malgo.InitContext(backends[o], malgo.ContextConfig{}, nil)
	if err != nil {
		return err
	}
	defer driver.Free()
	defer driver.Uninit() //nolint:errcheck // it fails only for a nil context

	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.SampleRate, config.Playback.Format, config.Playback.Channels = Rate, malgo.FormatF32, 2
	mixed := new(block)
	device, err := malgo.InitDevice(driver.Context, config, malgo.DeviceCallbacks{Data: func(bytes, _ []byte, frames uint32) {
		for out := unsafe.Slice((*[2]float32)(unsafe.Pointer(unsafe.SliceData(bytes))), frames); len(out) > 0; {
			n, _ := stream.Stream(mixed[:min(len(out), len(mixed))])
			for i, frame := range mixed[:n] {
				out[i] = [2]float32{float32(frame[0]), float32(frame[1])}
			}
			out = out[n:]
		}
	}})
	if err != nil {
		return err
	}
	defer device.Uninit()
	if err := device.Start(); err != nil {
		return err
	}
	<-ctx.Done()
	return nil
}
